# A runtime that ends with the status given as its first argument, whatever the model.
exit "$1"
