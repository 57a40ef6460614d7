package org.tintsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Arrays;

/** Writes characters to a Windows console, so that its code page neither matters nor changes. */
final class WindowsConsole extends Writer {
    /** Older consoles refuse a long text. */
    private static final int MAX_WRITE = 8192;

    private final Kernel32 windows;
    private final Pointer console;

    private WindowsConsole(Kernel32 windows, Pointer console) {
        this.windows = windows;
        this.console = console;
    }

    /** A standard stream that leads to a file or a pipe gets UTF-8, through {@code bytes}. */
    static PrintWriter open(Kernel32 windows, int stream, OutputStream bytes) {
        Pointer handle = windows.GetStdHandle(stream);
        return handle != null && windows.GetConsoleMode(handle, new IntByReference())
                ? new PrintWriter(new WindowsConsole(windows, handle), true)
                : new PrintWriter(bytes, true, UTF_8);
    }

    @Override
    public void write(char[] text, int start, int length) throws IOException {
        IntByReference written = new IntByReference();
        for (int at = start; at < start + length; at += written.getValue()) {
            char[] piece = Arrays.copyOfRange(text, at, Math.min(start + length, at + MAX_WRITE));
            if (!windows.WriteConsoleW(console, piece, piece.length, written, null) || written.getValue() == 0) {
                throw new IOException("the console is closed");
            }
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
