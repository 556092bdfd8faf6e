"""The answer to each question, as JSON data and as blocks of text. Nothing here prints.

A report works out its slow parts only when they are asked for, so a view can show each block as
soon as it is known.
"""
