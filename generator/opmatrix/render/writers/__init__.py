"""Spans, lists and whole documents to text, with one module for each markup."""
