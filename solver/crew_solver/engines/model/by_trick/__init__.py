"""The model that names a trick by its number. It knows no draw.

It is mostly the quicker one if a distress signal or JARVIS's columns can change a suit's length.
"""
