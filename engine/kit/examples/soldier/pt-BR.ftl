control-run-action = Atirar
unknown = Nenhum evento tem o código { $code }!
