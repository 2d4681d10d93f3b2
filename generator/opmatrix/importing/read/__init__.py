"""The first stage: a file of any format becomes one neutral document."""
