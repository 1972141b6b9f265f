control-run-action = Atirar
handled = { $to ->
    [0] O soldado
   *[robot] O robô { $to }
} recebe o evento { $code }: { $code ->
    [1] tiro
    [2] vida extra
    [3] munição
    [4] kit médico
   *[5] gatilho. Cena { $scene }!
}
unknown = Nenhum evento tem o código { $code }!
