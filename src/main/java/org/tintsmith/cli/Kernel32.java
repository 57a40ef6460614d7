package org.tintsmith.cli;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import com.sun.jna.ptr.IntByReference;
import org.jspecify.annotations.Nullable;

/** The calls into Windows that carry text whole. Java's own pass it through a code page. */
interface Kernel32 extends Library {
    int STD_OUTPUT_HANDLE = -11;
    int STD_ERROR_HANDLE = -12;

    static Kernel32 load() {
        return Native.load("kernel32", Kernel32.class);
    }

    WString GetCommandLineW();

    @Nullable
    Pointer GetStdHandle(int stream);

    boolean GetConsoleMode(Pointer console, IntByReference mode);

    boolean WriteConsoleW(Pointer console, char[] text, int length, IntByReference written, @Nullable Pointer reserved);
}
