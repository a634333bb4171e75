package org.partitionlab.handouts.internal;

/**
 * One handout, before it gets its header.
 *
 * @param name the name of its files
 * @param title its title, as AsciiDoc
 * @param duration how long it takes, or empty
 * @param body its sections, as AsciiDoc
 */
record Page(String name, String title, String duration, String body) {}
