"""The command line: one file for each command. Nothing else prints.

Every command does its work through `api`. May import `api` and the layers below it.
"""
