"""A model against a spec: will it run?"""
