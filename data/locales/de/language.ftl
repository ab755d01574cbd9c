language-name = Deutsch
language-font = Fredoka.ttf
number-separator = .
number-least-separated = 1000
list-separator = {", "}
full-stop = .
