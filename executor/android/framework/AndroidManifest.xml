<?xml version="1.0" encoding="utf-8"?>
<!-- Teaches build tools older than Android 13 the one attribute of it that we use. It is never shipped. -->
<manifest package="android" />
