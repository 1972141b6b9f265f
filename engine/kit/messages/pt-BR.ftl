## Jogando

run-ready = Mova-se para começar
run-move = Mover
run-paused = Jogo pausado
run-time = Tempo: { $time }
run-resume = Continuar
run-save = Salvar o replay
run-restart = Recomeçar
run-leave = Sair
run-again = Jogar de novo
run-watch = Assistir
run-saved = O replay foi salvo em { $file }
run-unsaved = Não foi possível salvar o replay. ({ $cause })

# O título do final é run-outcome-PALAVRA, se o jogo tiver um para o seu desfecho.
run-over = Fim de jogo
run-outcome-won = Você venceu!

## Assistindo

run-play = Reproduzir
run-pause = Pausar
run-step-back = Voltar um tick
run-step-on = Avançar um tick
run-seek = Posição
run-other-rules = Esta partida foi jogada com outras regras, então só aparece o trajeto do herói.
run-too-much-work = Esta partida é longa e cheia demais para repetir, então só aparece o trajeto do herói.
run-diverged = Esta partida não se repete como foi gravada, então só aparece o trajeto do herói.

## Controles

controls-run = Jogos de ação
control-run-left = Esquerda
control-run-right = Direita
control-run-up = Cima
control-run-down = Baixo
control-run-jump = Pular
control-run-action = Ação
control-run-swap = Trocar
control-run-item = Item
control-run-rewind = Rebobinar
control-run-pause = Pausar
