package org.partitionlab.handouts.internal;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.asciidoctor.Asciidoctor;
import org.asciidoctor.jruby.internal.JRubyRuntimeContext;
import org.jruby.exceptions.RaiseException;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.internal.LabException;

/** Asks the PDF's own font library which letters it could not draw. It would draw empty boxes, and say nothing. */
record Fonts(Asciidoctor asciidoctor, @Nullable Path extra) {
    private static final String SCRIPT = """
            require 'asciidoctor/pdf'
            lambda do |codes, extra|
              own = %w(notosans-regular-subset.ttf mplus1p-regular-fallback.ttf)
              files = own.map {|name| File.join Asciidoctor::PDF::ThemeLoader::FontsDir, name }
              files << extra unless extra.empty?
              maps = files.map {|file| TTFunk::File.new(File.binread file).cmap.unicode.first }
              codes.split.select {|code| maps.all? {|map| map[code.to_i] == 0 } }.join ' '
            end
            """;

    /** The letters of this text that no font has. */
    String missingFrom(String text) {
        String codes = text.codePoints()
                .filter(code -> code > 0x7f)
                .distinct()
                .mapToObj(Integer::toString)
                .collect(joining(" "));
        var ruby = JRubyRuntimeContext.get(asciidoctor);
        try {
            String missing = ruby.evalScriptlet(SCRIPT)
                    .callMethod(ruby.getCurrentContext(), "call", new org.jruby.runtime.builtin.IRubyObject[] {
                        ruby.newString(codes), ruby.newString(extra == null ? "" : extra.toString())
                    })
                    .asJavaString();
            return Pattern.compile(" ")
                    .splitAsStream(missing)
                    .filter(code -> !code.isEmpty())
                    .map(code -> Character.toString(Integer.parseInt(code)))
                    .collect(joining());
        } catch (RaiseException e) {
            throw new LabException(
                    "--pdf-font needs a single TrueType font, a .ttf file. This one cannot be read as that.", e);
        }
    }
}
