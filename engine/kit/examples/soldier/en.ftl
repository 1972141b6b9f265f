control-run-action = Fire
unknown = No event has the code { $code }!
