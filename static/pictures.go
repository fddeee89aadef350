package static

import (
	"fmt"
	"path"
	"strings"
)

// pictureRules turns each KIND/NAME.svg of every folder into the property --PREFIX-NAME,
// and the class .PREFIX-NAME, which sets --PREFIX to it.
func (s sources) pictureRules(kind, prefix string) (string, error) {
	var properties, classes strings.Builder
	taken := map[string]string{}
	for _, file := range s.matching("*/" + kind + "/*.svg") {
		name := strings.TrimSuffix(path.Base(file), ".svg")
		if other, ok := taken[name]; ok {
			return "", fmt.Errorf("%s and %s have the same name", other, file)
		}
		taken[name] = file
		fmt.Fprintf(&properties, "--%s-%s:url(%s);", prefix, name, file)
		fmt.Fprintf(&classes, ".%[1]s-%[2]s{--%[1]s:var(--%[1]s-%[2]s)}", prefix, name)
	}
	return ":root{" + properties.String() + "}" + classes.String(), nil
}
