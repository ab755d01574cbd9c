language-name = Türkçe
language-font = Nunito.ttf
number-separator = .
number-least-separated = 1000
list-separator = {", "}
full-stop = .
