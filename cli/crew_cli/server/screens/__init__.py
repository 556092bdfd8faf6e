"""The app's screens. The browser sends a link and a tap, and gets a new link and HTML.

So all the rules, and all the words, stay in Python. `turn` is the way in.
"""
