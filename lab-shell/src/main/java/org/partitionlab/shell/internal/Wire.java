package org.partitionlab.shell.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What passes between a launcher and the lab: fields that end in a NUL, the one byte that bash cannot hold. */
final class Wire implements AutoCloseable {
    /** Beyond what an operating system lets one argument be. */
    private static final int LONGEST_FIELD = 1 << 21;

    private final Socket socket;
    private final InputStream in;
    private final OutputStream out;

    Wire(Socket socket) throws IOException {
        this.socket = socket;
        socket.setTcpNoDelay(true);
        in = new BufferedInputStream(socket.getInputStream());
        out = new BufferedOutputStream(socket.getOutputStream());
    }

    /** Makes a call to the lab whose folder this is, as {@code call.sh} does. */
    static Wire call(Path home, List<String> words) throws IOException {
        String[] address =
                Files.readString(home.resolve(ShellHome.ADDRESS)).strip().split(" ", -1);
        Wire wire = new Wire(new Socket(ShellServer.loopback(), Integer.parseInt(address[0])));
        for (String field : List.of(address[1], home.toString(), Integer.toString(words.size()))) {
            wire.write(field.getBytes(UTF_8));
        }
        for (String word : words) {
            wire.write(word.getBytes(UTF_8));
        }
        wire.out.flush();
        return wire;
    }

    /** Throws {@link EOFException} once the other side has gone. */
    String receive() throws IOException {
        ByteArrayOutputStream field = new ByteArrayOutputStream();
        for (int next = in.read(); next != 0; next = in.read()) {
            if (next < 0 || field.size() > LONGEST_FIELD) {
                throw new EOFException();
            }
            field.write(next);
        }
        return field.toString(UTF_8);
    }

    synchronized void send(String kind, byte[] value) throws IOException {
        write(kind.getBytes(UTF_8));
        write(value);
        out.flush();
    }

    private void write(byte[] field) throws IOException {
        for (byte each : field) {
            if (each != 0) {
                out.write(each);
            }
        }
        out.write(0);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
