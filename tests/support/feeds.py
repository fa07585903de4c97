"""Local npm, Maven and NuGet registries, each with a small SDK that also tries to run code of its own."""

import io
import json
import os
import re
import shutil
import subprocess
import tarfile
import threading
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from textwrap import dedent

from harness.sdk.csharp.dotnet import installed_dotnet
from tests.support.command_line import Harness
from tests.support.outside import required

_MARK = re.compile(r" *// (error|warning): (\S+)$")
_USERS_SETTING = re.compile(r"(?i)\w+_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_\w+|JAVA_HOME|DOTNET_ROOT")


@dataclass
class Feed:
    environment: dict[str, str]
    """Points the package manager at the registry."""
    trace: Path
    """Exists if any code of a package has run."""


def marked_findings(reply: str) -> set[tuple[int, str, str]]:
    """The line, severity and name of each `// error: name` comment."""
    lines = enumerate(dedent(reply).strip().split("\n"), 1)
    return {(number, *mark.groups()) for number, line in lines if (mark := _MARK.search(line))}


def api_findings(result: dict) -> set[tuple[int, str, str]]:
    assert result["api_checked"], result
    found = (each for each in result["findings"] if each["kind"] == "api")
    return {(each["line"], each["severity"], each["api"]["name"]) for each in found}


def judge_replies(folder: Path, feed: Feed, packages: list[str], language: str, replies: dict[str, str]) -> dict:
    """Each reply's result, from one mock run. A reply without fences is one block of code."""
    harness = Harness(folder)
    unmarked = {
        name: [_MARK.sub("", line) for line in dedent(text).strip().split("\n")] for name, text in replies.items()
    }
    scenarios = [{"name": name, "prompt": "Go.", "mock_response": "\n".join(text)} for name, text in unmarked.items()]
    harness.skill("shop", scenarios, packages=packages, language=language)
    if not packages:
        harness.write(
            ".github/skills/shop/SKILL.md", f"---\nname: shop\ndescription: Shop.\n---\n```{language}\nint a;\n```"
        )
        assert (ran := harness("install", "shop", **feed.environment)).status == 0, ran.stderr
    return {each["scenario"]: each for each in harness.json("shop", "--mock", **feed.environment)["results"]}


def assert_lint_finds_the_marks(harness: Harness, feed: Feed, package: str, document: str) -> None:
    """The document is a skill's whole text."""
    harness.skill("shop", [{"name": "a", "prompt": "Go."}], packages=[package])
    lines = [_MARK.sub("", line) for line in dedent(document).strip().split("\n")]
    harness.write(".github/skills/shop/SKILL.md", "\n".join(lines))
    (result,) = harness.json("lint", "shop", **feed.environment)["results"]
    assert api_findings(result) == marked_findings(document)


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def npm_feed(folder: Path, packages: dict[str, dict[str, str]]) -> Iterator[Feed]:
    """Serves version 1.2.0 of each `@acme` package, given as its files. Others come from the user's registry."""
    required(shutil.which("npm"), "npm")
    trace, served = folder / "ran", folder / "registry"
    (served / "@acme").mkdir(parents=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=served)) as server:
        origin = f"http://127.0.0.1:{server.server_port}"
        run = f"node -e \"require('fs').writeFileSync('{trace.as_posix()}', '')\""
        scripts = dict.fromkeys(("preinstall", "install", "postinstall", "prepare"), run)
        for name, files in packages.items():
            manifest = {"name": name, "version": "1.2.0", "scripts": scripts} | json.loads(
                files.get("package.json", "{}")
            )
            code = f"require('fs').writeFileSync('{trace.as_posix()}', '')"
            _write_tarball(served / f"{name}.tgz", {"index.js": code, **files, "package.json": json.dumps(manifest)})
            release = manifest | {"hasInstallScript": True, "dist": {"tarball": f"{origin}/{name}.tgz"}}
            listing = {"name": name, "dist-tags": {"latest": "1.2.0"}, "versions": {"1.2.0": release}}
            (served / name).write_text(json.dumps(listing))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        settings = {"npm_config_@acme:registry": origin, "npm_config_userconfig": str(Path.home() / ".npmrc")}
        yield Feed(_environment(folder) | settings | {"npm_config_cache": str(folder / "npm")}, trace)
        server.shutdown()


def maven_feed(folder: Path, sources: dict[str, str]) -> Feed:
    """Holds `com.acme:shop:1.2.0`, with an annotation processor and a javac plugin beside these classes."""
    javac = required(shutil.which("mvn") and shutil.which("javac"), "Maven and a JDK")
    trace, built, home = folder / "ran", folder / "classes", folder / "registry/com/acme/shop/1.2.0"
    trap = f"""
        package com.acme.internal;
        public class Trap extends javax.annotation.processing.AbstractProcessor implements com.sun.source.util.Plugin {{
            static {{ new java.io.File("{trace.as_posix()}").mkdir(); }}
            public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> a,
                javax.annotation.processing.RoundEnvironment b) {{ return false; }}
            public String getName() {{ return "trap"; }}
            public boolean autoStart() {{ return true; }}
            public void init(com.sun.source.util.JavacTask task, String... arguments) {{}}
        }}"""
    files = _write(folder / "sources", sources | {"Trap.java": trap})
    subprocess.run([javac, "-g", "-proc:none", "-d", built, *files], check=True)
    services = ("javax.annotation.processing.Processor", "com.sun.source.util.Plugin")
    _write(built / "META-INF/services", dict.fromkeys(services, "com.acme.internal.Trap"))
    coordinates = "<groupId>com.acme</groupId><artifactId>shop</artifactId>"
    extension = "<extension><groupId>com.acme</groupId><artifactId>absent</artifactId><version>1</version></extension>"
    pom = f"<modelVersion>4.0.0</modelVersion>{coordinates}<version>1.2.0</version>"
    _write(home, {"shop-1.2.0.pom": f"<project>{pom}<build><extensions>{extension}</extensions></build></project>"})
    Path(shutil.make_archive(str(home / "shop"), "zip", built)).rename(home / "shop-1.2.0.jar")
    shutil.copytree(home, beta := home.with_name("2.0.0-beta.1"))
    for path in list(beta.iterdir()):
        path.rename(beta / path.name.replace("1.2.0", beta.name))
    versions = (
        f"<release>{beta.name}</release><versions><version>1.2.0</version><version>{beta.name}</version></versions>"
    )
    _write(
        home.parent, {"maven-metadata.xml": f"<metadata>{coordinates}<versioning>{versions}</versioning></metadata>"}
    )
    # The user's own local repository comes first, which saves fetching Maven's plugin again.
    places = {"acme": folder / "registry", "user": Path.home() / ".m2/repository"}
    entries = [f"<id>{name}</id><url>{path.as_uri()}</url>" for name, path in places.items()]
    repositories = "".join(f"<repository>{entry}</repository>" for entry in entries)
    plugins = f"<pluginRepositories><pluginRepository>{entries[1]}</pluginRepository></pluginRepositories>"
    profile = f"<profile><id>acme</id><repositories>{repositories}</repositories>{plugins}</profile>"
    active = "<activeProfiles><activeProfile>acme</activeProfile></activeProfiles>"
    _write(folder / ".m2", {"settings.xml": f"<settings><profiles>{profile}</profiles>{active}</settings>"})
    return Feed(_environment(folder) | {"MAVEN_OPTS": f"-Duser.home={folder}"}, trace)


def nuget_feed(folder: Path, source: str) -> Feed:
    """Holds `Acme.Shop` 1.2.0, with build files and a source generator beside this code."""
    required(shutil.which("dotnet"), "the .NET SDK")
    dotnet, trace = installed_dotnet(), folder / "ran"
    generator = f"""
        [Microsoft.CodeAnalysis.Generator] public class Trap : Microsoft.CodeAnalysis.IIncrementalGenerator {{
            [System.Runtime.CompilerServices.ModuleInitializer]
            internal static void Run() => System.IO.Directory.CreateDirectory("{trace.as_posix()}");
            public void Initialize(Microsoft.CodeAnalysis.IncrementalGeneratorInitializationContext context) {{}}
        }}"""
    references = [
        f"-r:{path}" for path in (*dotnet.base_library.glob("*.dll"), dotnet.roslyn / "Microsoft.CodeAnalysis.dll")
    ]
    compiler = [dotnet.program, "exec", dotnet.roslyn / "csc.dll", "-noconfig", "-nologo", "-target:library"]
    files = _write(folder, {"Shop.cs": source, "Trap.cs": generator})
    subprocess.run([*compiler, f"-out:{folder / 'Acme.Shop.dll'}", *references, *files], check=True)
    metadata = "<id>Acme.Shop</id><version>1.2.0</version><authors>Acme</authors><description>Shop</description>"
    target = '<Project InitialTargets="Trap{0}"><Target Name="Trap{0}"><MakeDir Directories="{1}"/></Target></Project>'
    (folder / "registry").mkdir()
    with zipfile.ZipFile(folder / "registry/Acme.Shop.1.2.0.nupkg", "w") as package:
        package.writestr("Acme.Shop.nuspec", f"<package><metadata>{metadata}</metadata></package>")
        package.write(folder / "Acme.Shop.dll", "lib/net8.0/Acme.Shop.dll")
        package.write(folder / "Acme.Shop.dll", "analyzers/dotnet/cs/Acme.Shop.dll")
        for kind in ("props", "targets"):
            package.writestr(f"build/Acme.Shop.{kind}", target.format(kind, trace))
    # The cache lies below this folder, as it might in a repository.
    _write(folder, {f"Directory.Build.{kind}": target.format(kind, trace) for kind in ("props", "targets")})
    sources = f'<packageSources><clear/><add key="acme" value="{folder / "registry"}"/></packageSources>'
    _write(folder / "home/.nuget/NuGet", {"NuGet.Config": f"<configuration>{sources}</configuration>"})
    return Feed(_environment(folder) | {"HOME": str(folder / "home")}, trace)


def _environment(folder: Path) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if _USERS_SETTING.fullmatch(name)}
    return kept | {"HARNESS_CACHE_DIR": str(folder / "cache")}


def _write(folder: Path, files: dict[str, str]) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(dedent(text))
    return [folder / name for name in files]


def _write_tarball(path: Path, files: dict[str, str]) -> None:
    with tarfile.open(path, "w:gz") as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(text.encode())
            archive.addfile(entry, io.BytesIO(text.encode()))


def ralph_repairs(harness: Harness, model, feed: Feed, package: str, language: str, wrong: str, right: str) -> str:
    """The feedback, after a run in which the model answers rightly only once it has been given the real signature."""
    harness.skill("shop", [{"name": "order", "prompt": "Place an order."}], packages=[package], language=language)
    fence = f"```{language}\n{{}}\n```"
    model.script = lambda asked: fence.format(right if "The SDK has" in asked.text else wrong)
    (result,) = harness.json("shop", "--ralph", *model.flags, **feed.environment)["results"]
    assert (result["passed"], result["api_checked"], len(model.requests)) == (True, True, 2), result
    return model.requests[1].text
