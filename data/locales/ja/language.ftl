language-name = 日本語
language-font = MPlusRounded.ttf
number-separator = ,
number-least-separated = 1000
list-separator = 、
full-stop = 。
