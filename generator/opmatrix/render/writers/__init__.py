"""Spans to text, one module for each markup. Imports only `core`."""
