language-name = 简体中文
language-font = NotoSansSC.ttf
number-separator = ,
number-least-separated = 1000
list-separator = ，
full-stop = 。
