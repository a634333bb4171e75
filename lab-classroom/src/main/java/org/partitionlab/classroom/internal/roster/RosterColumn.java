package org.partitionlab.classroom.internal.roster;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a roster's column holds, by its heading: as Moodle, Canvas, Blackboard, Brightspace, GitHub or a person names
 * it.
 */
enum RosterColumn {
    FIRST_NAME("firstname|givenname|forename|first|vorname|prenom|nombre|nome|voornaam|이름|名"),
    LAST_NAME("lastname|surname|familyname|last|nachname|familienname|nom|nomdefamille|apellidos?"
            + "|sobrenome|cognome|achternaam|성|姓"),
    NAME("(student|full|display|sortable)?name|students?|participant|vollstandigername|nomcomplet"
            + "|nombrecompleto|nomecompleto|naam|성명|姓名|氏名"),
    LOGIN("(github)?(username|login)|user|sisloginid|loginid|netid|anmeldename|benutzername|usuario|아이디"
            + "|e?mail(address|adresse)?|adressedecourriel|courriel|correo(electronico)?|direcciondecorreo|이메일(주소)?"),
    NUMBER("id|(student|user|sisuser|orgdefined)id|(id|student|matriculation)(number|no|nr|nummer)|identifier"
            + "|matrikel(nummer|nr)|numero(didentification|deid|etudiant)|matricula|학번|学号|学籍番号");

    private final Pattern headings;

    RosterColumn(String headings) {
        this.headings = Pattern.compile(headings);
    }

    static Optional<RosterColumn> of(String heading) {
        String plain = String.join("", wordsOf(heading));
        return Stream.of(values())
                .filter(column -> column.headings.matcher(plain).matches())
                .findFirst();
    }

    /** In lower case, and without accents: Canvas drops them from its file names, and so do many students. */
    static List<String> wordsOf(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{InCombiningDiacriticalMarks}|['’]", "");
        return Stream.of(Normalizer.normalize(plain, Normalizer.Form.NFC)
                        .toLowerCase(Locale.ROOT)
                        .split("[^\\p{L}\\p{M}\\p{N}]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
