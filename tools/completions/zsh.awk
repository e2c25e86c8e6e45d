# Writes a completion for zsh.

function value_spec(name) {
    if (kinds[name] == "flag") return ""
    if (kinds[name] == "optional") return "::value: "
    if (kinds[name] == "file") return ":file:_files"
    if (kinds[name] == "choice") return ":value:(" choices[name] ")"
    if (kinds[name] == "text") return ":value: "
    return ":front end:{compadd - $(" list_front_ends ") || _files}"
}

END {
    print "#compdef " program
    print "_arguments -S \\"
    for (i = 1; i <= count; i++) {
        name = names[i]
        text = about[name]
        gsub(/[][]/, "\\\\&", text)
        gsub(/'/, "'\"'\"'", text)
        equals = kinds[name] == "flag" ? "" : kinds[name] == "optional" ? "=-" : "="
        print "    '--" name equals "[" text "]" value_spec(name) "' \\"
    }
    print "    '*:file:" (operand == "" ? "_files" : "{_files; compadd " operand "}") "'"
}
