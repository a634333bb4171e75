# shellcheck shell=bash
# Mistake: Has every link repaired, with no diagnosis.
# Feedback: that link had no fault
for link in "1 2" "1 3" "1 4" "2 3" "2 4" "3 4"; do
    net heal "${link% *}" "${link#* }"
done
