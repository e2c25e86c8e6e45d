#!/bin/sh
# mapkit replay.
. tests/support/e2e.sh

make_levels() {
    printf '%s\n\n' '#######|#     #|#@$ . #|#     #|#######' '#####|#@*##|#   #|#####' |
        tr '|' '\n' >levels.xsb
}

# gives LINE RESULT: the columns of the result have commas between them.
gives() {
    equal "$(echo "$1" | mapkit replay levels.xsb 2>/dev/null | tr '\t' ,)" "$2"
}

test_each_result() {
    make_levels
    gives '1 RR' '1,solved,,2,2,'
    gives ' 1:  2(ud) rr' '1,solved,,6,2,'
    gives '1 RRRR' '1,solved,,2,2,'
    gives '1 R' '1,unfinished,,1,1,'
    gives '2' '2,unfinished,,0,0,'
    gives '1 urD' '1,unfinished,,3,1,deadlocked'
    gives '1 urDD' '1,blocked,4,3,1,deadlocked'
    gives '1 lx' '1,blocked,1,0,0,'
    gives '1 2(ud)Rx' '1,invalid,6,5,1,'
    gives '1 R3' '1,invalid,2,1,1,'
    gives '1 RR!' '1,invalid,3,2,2,'
    gives '1 99999999999u' '1,invalid,1,0,0,'
    gives '3 R' '3,invalid,,0,0,'
    gives 'RR' ',invalid,,0,0,'
}

test_the_json_and_the_status() {
    make_levels
    printf '# by hand\r\n1\tRR\r\n\r\n1,udRR' | iconv -t UTF-16 >attempts
    run 0 mapkit replay --json levels.xsb attempts
    equal "$(cat out)" '{"attempts": [
  {"level": 1, "result": "solved", "at": null, "moves": 2, "pushes": 2, "deadlocked": false},
  {"level": 1, "result": "solved", "at": null, "moves": 4, "pushes": 2, "deadlocked": false}
]}'
    printf '1 RR\n1 Rx\n' >attempts
    run 1 mapkit replay --json -o report levels.xsb attempts
    has report '"result": "invalid", "at": 2'
    has err 'attempts:2:4: error:'
    has err 'attempts solved: 1 of 2'
    run 1 mapkit replay levels.xsb
    has err 'no attempt found'
    run 2 mapkit replay -
    run 2 mapkit replay levels.xsb attempts more
}

test_a_long_report_is_whole() {
    make_levels
    yes '1 RR' | head -n 5000 >attempts
    mapkit replay --json -o report levels.xsb attempts
    mapkit replay --json levels.xsb <attempts | cmp - report
    equal "$(grep -c solved report)" 5000
}

run_tests
