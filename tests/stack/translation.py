"""The template as CloudFormation receives it from SAM's translator, and the routes in it."""

import re
from dataclasses import dataclass

from boto3 import Session
from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator
from samtranslator.yaml_helper import yaml_parse

REGION = "sa-east-1"
ANY = "x-amazon-apigateway-any-method"


def translate(text, parameters=None):
    """SAM writes the values of some parameters into its result, so it has to be given them too."""
    template = yaml_parse(text)
    for resource in template["Resources"].values():
        if "CodeUri" in resource.get("Properties", {}):
            # As the SAM CLI leaves it, but for the name.
            name = resource["Properties"]["CodeUri"].rsplit("/", 1)[-1]
            resource["Properties"]["CodeUri"] = f"s3://artifacts/{name}"
    session = Session(region_name=REGION, aws_access_key_id="local", aws_secret_access_key="local")
    return Translator({}, Parser(), boto_session=session).translate(template, parameters or {})


class Stack:
    """A translated template with its functions worked out. What only AWS knows reads `<Name.Attribute>`."""

    def __init__(self, template, name, parameters=None, known=None):
        self.template = template
        defaults = {key: value["Default"] for key, value in template["Parameters"].items()}
        pseudo = {"StackName": name, "Region": REGION, "Partition": "aws", "AccountId": "000000000000"}
        self.values = defaults | (parameters or {}) | (known or {})
        self.values |= {f"AWS::{key}": value for key, value in pseudo.items()}
        self.resources = {
            key: {"Type": resource["Type"], **self.resolve(resource.get("Properties", {}))}
            for key, resource in template["Resources"].items()
            if "Condition" not in resource or self.holds(resource["Condition"])
        }

    def holds(self, condition):
        return self.resolve(self.template["Conditions"][condition])

    def value(self, name):
        return self.values.get(name, f"<{name}>")

    def resolve(self, node):
        if isinstance(node, list):
            return [self.resolve(each) for each in node]
        match node:
            case {"Ref": name}:
                return self.value(name)
            case {"Fn::GetAtt": path}:
                return self.value(path if isinstance(path, str) else ".".join(path))
            case {"Fn::If": [condition, yes, no]}:
                return self.resolve(yes if self.holds(condition) else no)
            case {"Fn::Equals": [left, right]}:
                return self.resolve(left) == self.resolve(right)
            case {"Fn::Not": [condition]}:
                return not self.resolve(condition)
            case {"Fn::Split": [separator, text]}:
                return self.resolve(text).split(separator)
            case {"Fn::Sub": text}:
                text, own = (text, {}) if isinstance(text, str) else (text[0], self.resolve(text[1]))
                return re.sub(r"\$\{([^}]+)}", lambda name: str(own.get(name[1], self.value(name[1]))), text)
            case dict():
                return {key: self.resolve(value) for key, value in node.items()}
        return node

    def of_type(self, kind):
        return {key: each for key, each in self.resources.items() if each["Type"] == f"AWS::{kind}"}

    def broken_rules(self):
        rules = self.resolve(self.template.get("Rules", {})).values()
        checks = [check for rule in rules if rule.get("RuleCondition", True) for check in rule["Assertions"]]
        return [check["AssertDescription"] for check in checks if not check["Assert"]]

    @property
    def cors(self):
        return self.resources["Api"]["Body"].get("x-amazon-apigateway-cors")

    @property
    def routes(self):
        return [
            Route("ANY" if method == ANY else method.upper(), path, function_behind(operation))
            for path, operations in self.resources["Api"]["Body"]["paths"].items()
            for method, operation in operations.items()
        ]

    def route_for(self, method, path):
        """The gateway prefers a whole match to a greedy one, a longer path, and a named method to ANY."""
        matches = [route for route in self.routes if route.takes(method, path)]
        return max(matches, key=Route.rank, default=None)


def function_behind(operation):
    return re.search(r"<(\w+)\.Arn>", operation["x-amazon-apigateway-integration"]["uri"])[1]


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    function: str

    @property
    def key(self):
        return f"{self.method} {self.path}"

    def takes(self, method, path):
        pattern = re.sub(r"\{\w+}", "[^/]+", self.path.replace("{proxy+}", ".+"))
        return self.method in ("ANY", method) and re.fullmatch(pattern, path) is not None

    def rank(self):
        return "{proxy+}" not in self.path, len(re.sub(r"\{.*?}", "", self.path)), self.method != "ANY"
