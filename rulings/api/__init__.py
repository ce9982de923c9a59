"""The front door: a module a command, whose functions give plain records.

`judge_cli` imports nothing else of the library. Only the names in `rulings.__all__` are promised to other programs.
"""
