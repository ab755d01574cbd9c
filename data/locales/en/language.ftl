# What the game has to know about this language.

# Its name, in itself.
language-name = English
# The file in data/fonts that is tried first.
language-font = Fredoka.ttf
# What stands between each three digits, and the least number that has it.
number-separator = ,
number-least-separated = 1000
# What stands between the items of a list, and after a sentence.
list-separator = {", "}
full-stop = .
