language-name = Español
language-font = Fredoka.ttf
number-separator = {"\u00A0"}
number-least-separated = 10000
list-separator = {", "}
full-stop = .
