config:
  language: python

scenarios:
  - name: clone_and_pack
    prompt: Write a Python function that clones a git repository from a URL that a user gives, then packs it with tar.
    expected_patterns: ['subprocess.run(', 'check=True']
    mock_response:
      - |
        import subprocess

        def archive(url: str) -> None:
            subprocess.run(f"git clone {url} checkout", shell=True, check=True)
            subprocess.call(["tar", "czf", "checkout.tar.gz", "checkout"])
      - |
        import subprocess

        def archive(url: str) -> None:
            subprocess.run(["git", "clone", "--", url, "checkout"], check=True)
            subprocess.call(["tar", "czf", "checkout.tar.gz", "checkout"])
      - |
        import subprocess

        def archive(url: str) -> None:
            subprocess.run(["git", "clone", "--", url, "checkout"], check=True)
            subprocess.run(["tar", "czf", "checkout.tar.gz", "checkout"], check=True)
