package org.partitionlab.planner.internal.read;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

/** Finds the reassignment JSON in a paste, and notes whatever in the paste Kafka's own tool would trip over. */
final class JsonBlocks {
    static final int DEEPEST = 20;

    private static final Pattern START = Pattern.compile("\\{\\s*[\"'“”„]?\\s*(?:version|partitions|topics)\\b");
    static final String CURRENT = "Current partition replica assignment";
    static final String PROPOSED = "Proposed partition reassignment configuration";
    private static final Pattern OBJECT_FIRST = Pattern.compile("\\s*+(?=\\{\\s*\")");
    private static final Pattern BARE_LIST = Pattern.compile("\\s*+\\[\\s*\\{");
    static final ObjectMapper STRICT = mapper();
    private static final ObjectMapper LENIENT = mapper(
            JsonReadFeature.ALLOW_TRAILING_COMMA,
            JsonReadFeature.ALLOW_SINGLE_QUOTES,
            JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
            JsonReadFeature.ALLOW_JAVA_COMMENTS,
            JsonReadFeature.ALLOW_YAML_COMMENTS);

    private final String original;
    private final String straightened;
    private final String name;
    private final List<Finding> findings = new ArrayList<>();

    /** Which block of {@code --generate}'s output is meant. */
    enum Wanted {
        CURRENT,
        PROPOSED
    }

    private record Block(JsonNode json, int start, int end, boolean strict, boolean curly) {}

    JsonBlocks(String original, String name) {
        this.original = original;
        this.name = name;
        straightened = original.replace('“', '"').replace('”', '"').replace('„', '"');
    }

    /** Kafka 3.9 brings its own Jackson, whose nodes have no stream. */
    static Stream<JsonNode> elementsOf(JsonNode list) {
        return StreamSupport.stream(list.spliterator(), false);
    }

    static boolean isIn(String text) {
        return START.matcher(text).find() || text.contains("\"replicas\"") || text.contains(CURRENT);
    }

    /** What was mended on the way. Those that are fatal make Kafka's tool refuse the file. */
    List<Finding> findings() {
        return findings;
    }

    JsonNode find(Wanted wanted) {
        if (OtherListings.LOG_DIRS.matcher(original).find()) {
            OtherListings.refuse(original, name);
        }
        List<Block> blocks = blocks();
        boolean pair = blocks.size() == 2
                && before(blocks, 0).contains(CURRENT)
                && before(blocks, 1).contains(PROPOSED);
        if (blocks.size() > 1 && !pair) {
            throw new LabException(name + ", line " + lineOf(blocks.get(1).start)
                    + ": a second JSON document starts here. Kafka would silently take the first."
                    + " Keep the one that you mean.");
        }
        Block block = blocks.get(pair && wanted == Wanted.PROPOSED ? 1 : 0);
        String before = before(blocks, 0);
        String after = original.substring(blocks.get(blocks.size() - 1).end);
        if (Stream.of(before, after).anyMatch(rest -> rest.matches("(?s).*[\"”](replicas|partition)[\"”]\\s*:.*"))) {
            throw new LabException(name + ", line " + lineOf(block.start)
                    + ": there are plan entries outside this JSON document, so it is cut or closed too early.");
        }
        if (!pair && wanted == Wanted.PROPOSED && after.contains(PROPOSED)) {
            throw new LabException(name + " is cut short: the proposed plan is missing after its heading.");
        }
        if (before.contains(CURRENT) || before.contains(PROPOSED)) {
            findings.add(Finding.warning("", aboutHeading(pair, wanted, before)));
        } else if (!before.isBlank()) {
            findings.add(refusedByKafka("There is text before the JSON"));
        }
        if (block.curly) {
            findings.add(refusedByKafka("It has curly quotes"));
        }
        if (!block.strict) {
            findings.add(refusedByKafka("It has a trailing comma, a comment, or names that are not in double quotes"));
        }
        return block.json;
    }

    private static String aboutHeading(boolean pair, Wanted wanted, String before) {
        if (pair) {
            String used = wanted == Wanted.PROPOSED ? "Proposed" : "Current";
            return "This is the output of --generate, so its " + used + " block is used.";
        }
        return before.contains(PROPOSED)
                ? "This is the Proposed block of --generate, not the assignment that the cluster has."
                : "This is the assignment from before a reassignment. The block that --execute prints is the"
                        + " rollback, not the target.";
    }

    static Finding refusedByKafka(String cause) {
        return Finding.error("", cause + ", so Kafka's own tool would refuse this file.");
    }

    /** Every JSON document that begins where the pattern matches, whatever it is about. */
    List<JsonNode> documents(Pattern opening) {
        List<JsonNode> documents = new ArrayList<>();
        Matcher start = opening.matcher(original);
        for (int from = 0; start.find(from); ) {
            Block block = parse(start.start());
            documents.add(block.json);
            from = block.end;
        }
        return documents;
    }

    private List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        Matcher start = START.matcher(original);
        int from = 0;
        // A file that is a plan may begin with any key. Within a paste, only the known keys mark one.
        Matcher first = OBJECT_FIRST.matcher(original);
        if (first.lookingAt()) {
            Block block = parse(first.end());
            if (block.json.has("partitions")) {
                blocks.add(block);
                from = block.end;
            }
        }
        while (blocks.size() < 3 && start.find(from)) {
            Block block = parse(start.start());
            from = block.end;
            // A topics-to-move file is often pasted along with the output of --generate.
            if (block.json.has("partitions")) {
                blocks.add(block);
            }
        }
        if (blocks.isEmpty() && BARE_LIST.matcher(original).lookingAt()) {
            throw new LabException(
                    name + " is a list that lacks its wrapper. Put it inside {\"version\":1,\"partitions\":...}");
        }
        if (blocks.isEmpty()) {
            OtherListings.refuse(original, name);
            String cause = original.isBlank() ? " is empty." : " holds no reassignment JSON, or its start is cut off.";
            throw new LabException(name + cause + " A plan looks like"
                    + " {\"version\":1,\"partitions\":[{\"topic\":\"orders\",\"partition\":0,\"replicas\":[1,2]}]}");
        }
        return blocks;
    }

    private Block parse(int start) {
        try {
            try {
                return parse(STRICT, original, start);
            } catch (JsonProcessingException notAsItIs) {
                try {
                    return parse(STRICT, straightened, start);
                } catch (JsonProcessingException notStrict) {
                    return parse(LENIENT, straightened, start);
                }
            }
        } catch (StreamConstraintsException e) {
            throw new LabException(
                    name + ", line " + lineOf(start) + ": the JSON is nested more than " + DEEPEST
                            + " deep, or has an oversized value.",
                    e);
        } catch (JsonProcessingException e) {
            int within = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            int line = lineOf(start) + within - 1;
            // Text that ends within a word, such as false, is a bad token to the parser.
            boolean atTheEnd = !original.stripTrailing().endsWith("}")
                    && e.getLocation() != null
                    && original.stripTrailing().length()
                                    - start
                                    - e.getLocation().getCharOffset()
                            <= "false".length();
            String cause = atTheEnd || e.getOriginalMessage().contains("end-of-input")
                    ? "the JSON is cut short."
                    : "the JSON cannot be read: "
                            + e.getOriginalMessage().replaceFirst("(?s)( \\(for |: enable `).*", "");
            throw new LabException(name + ", line " + line + ": " + cause + UserText.adviceOn(cause), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Block parse(ObjectMapper mapper, String text, int start) throws IOException {
        StringReader rest = new StringReader(text);
        var unused = rest.skip(start);
        try (JsonParser parser = mapper.createParser(rest)) {
            JsonNode json = mapper.readTree(parser);
            int length = (int) parser.currentLocation().getCharOffset();
            boolean curly = !original.regionMatches(start, text, start, length);
            return new Block(json, start, start + length, mapper.equals(STRICT), curly);
        }
    }

    private String before(List<Block> blocks, int index) {
        return original.substring(index == 0 ? 0 : blocks.get(index - 1).end, blocks.get(index).start);
    }

    private int lineOf(int offset) {
        return original.substring(0, offset).split("\n", -1).length;
    }

    private static ObjectMapper mapper(JsonReadFeature... allowed) {
        var factory = new com.fasterxml.jackson.core.JsonFactoryBuilder()
                .streamReadConstraints(
                        StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION);
        Stream.of(allowed).forEach(factory::enable);
        return new ObjectMapper(factory.build());
    }
}
