"""Voice note -> candidate words, and text -> voice note. All of it offline.

`limits` and `models` can be imported anywhere. The other modules need the `speech` extra.
"""
