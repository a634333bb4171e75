package org.partitionlab.exercises.controllers;

// Mistake: Takes a cluster with no quorum for down.
// Feedback: you predicted no
final class Answers {
    static boolean worksWithControllersDown(int controllers, int down, String action) {
        return controllers - down > controllers / 2;
    }
}
