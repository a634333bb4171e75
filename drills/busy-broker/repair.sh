# shellcheck shell=bash
if [ "$(partitions | cut -d ' ' -f 4 | cut -d , -f 1 | sort -u | wc -l)" -eq 1 ]; then
    # In each list, the broker that leads the fewest so far goes first.
    partitions | awk '{
        n = split($4, r, ","); best = n
        for (i = n - 1; i >= 1; i--) if (leads[r[i]] < leads[r[best]]) best = i
        leads[r[best]]++; list = r[best]
        for (i = 1; i <= n; i++) if (i != best) list = list "," r[i]
        print $1, $2, list
    }' | move
fi
elect preferred
