language-name = Français
language-font = Fredoka.ttf
number-separator = {"\u00A0"}
number-least-separated = 1000
list-separator = {", "}
full-stop = .
