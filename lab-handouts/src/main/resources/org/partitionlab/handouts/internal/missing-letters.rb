# Says which of the code points in the attribute "codes" none of the PDF's fonts has. It is a converter because
# Asciidoctor's Java API can call one, and the lab is then compiled without JRuby.
require 'asciidoctor/pdf'

class MissingLetters < Asciidoctor::Converter::Base
  register_for 'missing-letters'

  def convert document, *_rest
    own = %w(notosans-regular-subset.ttf mplus1p-regular-fallback.ttf)
    files = own.map {|name| File.join Asciidoctor::PDF::ThemeLoader::FontsDir, name }
    extra = document.attr 'extra-font'
    files << extra if File.exist? extra
    maps = files.map {|file| TTFunk::File.new(File.binread file).cmap.unicode.first }
    (document.attr 'codes').scan(/\d+/).select {|code| maps.all? {|map| map[code.to_i] == 0 } }.join "\n"
  rescue StandardError
    'unreadable'
  end
end
