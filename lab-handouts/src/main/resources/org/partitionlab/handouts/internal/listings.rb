# A PDF theme has one style for all listings. This gives commands and their output a look each, as the HTML has.
require 'asciidoctor/pdf'

Asciidoctor::PDF::Converter.prepend(Module.new do
  def convert_listing node
    command = node.has_role? 'command'
    return super unless command || (node.has_role? 'output')
    save_theme do
      theme.code_border_width = [0, 0, 0, 2.5]
      theme.code_border_radius = 0
      theme.code_border_color = command ? '1F2937' : 'D1D5DB'
      theme.code_background_color = command ? 'EEF0F3' : 'FFFFFF'
      theme.code_font_style = 'bold' if command
      super
    end
  end
end)

# A line may not end after a hyphen, since a reader would type "--timeout-ms" with a space in it.
Prawn::Text::Formatted::LineWrap.prepend(Module.new do
  def hyphen *_encoding
    "\u0001"
  end
end)
