package org.partitionlab.runner.internal;

import java.util.Map;
import java.util.Set;

/**
 * What the runner tells its worker to run: one line of JSON on the worker's standard input.
 *
 * @param tests the folder of compiled tests
 * @param answers the folder of compiled answers
 * @param sections the walkthrough's and tasks' numbers
 * @param parameters JUnit's configuration parameters
 */
record WorkerRequest(String tests, String answers, Set<Integer> sections, Map<String, String> parameters) {}
