package org.tintsmith.part;

/** The values from one to another, both included. If the first is above the last, it wraps round. */
public record Span(int first, int last) {
    public boolean contains(int value) {
        return first <= last ? value >= first && value <= last : value >= first || value <= last;
    }
}
