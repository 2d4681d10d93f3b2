"""Asking real runtimes about models: a registry, and one adapter for each runtime.

Only an adapter names its runtime. May import `formats` and the layers below it. The child side
(`worker`, `adapter` and the adapters) imports little, since it may run in another environment.
"""
