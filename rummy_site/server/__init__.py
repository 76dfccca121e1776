"""What wraps Daphne and the channel layer. Only this package may use their private parts."""
