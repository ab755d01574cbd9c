language-name = 한국어
language-font = Jua.ttf
number-separator = ,
number-least-separated = 1000
list-separator = {", "}
full-stop = .
