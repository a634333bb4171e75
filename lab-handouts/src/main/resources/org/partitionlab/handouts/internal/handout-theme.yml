extends: default-sans
font:
  catalog:
    merge: true
    Extra: GEM_FONTS_DIR/mplus1p-regular-fallback.ttf # extra
    M+ 1p Fallback: GEM_FONTS_DIR/mplus1p-regular-fallback.ttf
  fallbacks: [Extra, M+ 1p Fallback]
page:
  margin: [18mm, 18mm, 20mm, 18mm]
base:
  font-color: 1F2937
  font-size: 10
  line-height: 1.1
  text-align: left
  border-color: D1D5DB
prose:
  margin-bottom: 7
block:
  margin-bottom: 7
heading:
  font-color: 1F2937
  h1-font-size: 21
  h1-text-align: left
  h2-font-size: 15
  h3-font-size: 12
  h4-font-size: 11
  h5-font-size: 10.5
  margin-top: 8
  margin-bottom: 5
  min-height-after: 60
title-page:
  text-align: left
  title:
    top: 35%
    font-size: 30
    font-color: 1F2937
link:
  font-color: 1D4ED8
codespan:
  font-color: ~
code:
  font-size: 8
  line-height: 1.2
  padding: [5, 7]
  border-radius: 2
  background-color: F6F7F9
example:
  border-width: 0
  padding: 0
caption:
  font-size: 9
role:
  about:
    font-color: 4B5563
    font-size: 9
  varies:
    font-color: 4B5563
    font-size: 9
    font-style: italic
table:
  grid-color: 9CA3AF
  border-color: 9CA3AF
footer:
  font-size: 8
  font-color: 4B5563
  recto: &footer
    left:
      content: '{lab-footer}'
    right:
      content: '{page-number}'
  verso: *footer
