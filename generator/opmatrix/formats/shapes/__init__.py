"""Working out shapes, for the operators and formats that have no inference of their own."""
