"""Programs that work the real product as its users do, for the tests and the benchmark."""
