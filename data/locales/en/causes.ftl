# Why the system could not do something. These are found by their English words, and become a $cause or a sentence.

phrase-storage-blocked = the browser blocks this site's storage
phrase-storage-full = the browser's storage is full
phrase-copying-refused = the browser did not allow copying
phrase-clipboard-shut = the clipboard cannot be opened
phrase-clipboard-empty = the clipboard has no text
phrase-no-clipboard = there is no clipboard here
phrase-clipboard-refused = the clipboard did not take the text
phrase-no-share-sheet = the share sheet cannot be opened
phrase-not-secure = the connection is not secure
phrase-file-unreadable = the file cannot be read
phrase-file-unwritable = the file cannot be written
phrase-cut-short = the reply was cut short
phrase-unreachable = the server cannot be reached
phrase-circle = the server redirects in a circle
phrase-bad-redirect = the server redirects to something that is no web address
phrase-redirects = the server redirects too often
phrase-too-slow = the server took too long
phrase-no-home = there is no home folder
