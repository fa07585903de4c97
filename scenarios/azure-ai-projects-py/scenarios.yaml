config:
  language: python

scenarios:
  - name: list_deployments
    tags: [basic, deployments]
    prompt: Connect to my Foundry project and print the name of every model deployment published by OpenAI.
    expected_patterns: ['AIProjectClient(', 'deployments.list(', 'model_publisher']
    forbidden_patterns: ['from_connection_string']
    mock_response: |
      import os

      from azure.ai.projects import AIProjectClient
      from azure.identity import DefaultAzureCredential

      with (
          DefaultAzureCredential() as credential,
          AIProjectClient(endpoint=os.environ["FOUNDRY_PROJECT_ENDPOINT"], credential=credential) as project,
      ):
          for deployment in project.deployments.list(model_publisher="OpenAI"):
              print(deployment.name)

  - name: ask_a_model
    tags: [basic, models]
    prompt: Ask a model deployed in my Foundry project to explain DNS in one sentence, and print its reply.
    expected_patterns: ['get_openai_client(', 'responses.create(', 'output_text']
    forbidden_patterns: ['.inference.']
    mock_response: |
      import os

      from azure.ai.projects import AIProjectClient
      from azure.identity import DefaultAzureCredential

      with (
          DefaultAzureCredential() as credential,
          AIProjectClient(endpoint=os.environ["FOUNDRY_PROJECT_ENDPOINT"], credential=credential) as project,
          project.get_openai_client() as openai,
      ):
          response = openai.responses.create(
              model=os.environ["FOUNDRY_MODEL_NAME"],
              input="Explain DNS in one sentence.",
          )
          print(response.output_text)

  - name: create_agent
    tags: [basic, agents]
    prompt: Create a Foundry agent named "release-notes" that turns commit messages into release notes. Print its version.
    expected_patterns: ['agents.create_version(', 'PromptAgentDefinition(', 'instructions=']
    forbidden_patterns: ['agents.create_agent(']
    mock_response: |
      import os

      from azure.ai.projects import AIProjectClient
      from azure.ai.projects.models import PromptAgentDefinition
      from azure.identity import DefaultAzureCredential

      with (
          DefaultAzureCredential() as credential,
          AIProjectClient(endpoint=os.environ["FOUNDRY_PROJECT_ENDPOINT"], credential=credential) as project,
      ):
          agent = project.agents.create_version(
              agent_name="release-notes",
              definition=PromptAgentDefinition(
                  model=os.environ["FOUNDRY_MODEL_NAME"],
                  instructions="Turn commit messages into short release notes.",
              ),
          )
          print(agent.version)

  - name: agent_conversation
    tags: [agents]
    prompt: My Foundry project has an agent named "helpdesk". Ask it two questions, so that it remembers the first.
    expected_patterns: ['conversations.create(', 'responses.create(', 'agent_reference']
    forbidden_patterns: ['threads.create(', 'runs.create']
    mock_response: |
      import os

      from azure.ai.projects import AIProjectClient
      from azure.identity import DefaultAzureCredential

      with (
          DefaultAzureCredential() as credential,
          AIProjectClient(endpoint=os.environ["FOUNDRY_PROJECT_ENDPOINT"], credential=credential) as project,
          project.get_openai_client() as openai,
      ):
          conversation = openai.conversations.create()
          for question in ("How do I reset my password?", "And if that email never arrives?"):
              response = openai.responses.create(
                  conversation=conversation.id,
                  input=question,
                  extra_body={"agent_reference": {"name": "helpdesk", "type": "agent_reference"}},
              )
              print(response.output_text)

  - name: temporary_code_agent
    tags: [agents, tools]
    prompt: Create a Foundry agent that can run code, have it sum the primes below 1000, and remove it even if that fails.
    expected_patterns: ['CodeInterpreterTool(', 'agents.create_version(', 'finally', 'agents\.delete(_version)?\(']
    forbidden_patterns: ['delete_agent(']
    mock_response: |
      import os

      from azure.ai.projects import AIProjectClient
      from azure.ai.projects.models import CodeInterpreterTool, PromptAgentDefinition
      from azure.identity import DefaultAzureCredential

      with (
          DefaultAzureCredential() as credential,
          AIProjectClient(endpoint=os.environ["FOUNDRY_PROJECT_ENDPOINT"], credential=credential) as project,
          project.get_openai_client() as openai,
      ):
          agent = project.agents.create_version(
              agent_name="calculator",
              definition=PromptAgentDefinition(
                  model=os.environ["FOUNDRY_MODEL_NAME"],
                  instructions="Work out every answer with code.",
                  tools=[CodeInterpreterTool()],
              ),
          )
          try:
              response = openai.responses.create(
                  input="Sum the primes below 1000.",
                  extra_body={"agent_reference": {"name": agent.name, "type": "agent_reference"}},
              )
              print(response.output_text)
          finally:
              project.agents.delete_version(agent_name=agent.name, agent_version=agent.version)

  - name: function_tool
    tags: [agents, tools]
    prompt: Create a Foundry agent that may call my function order_status, which takes an order number as a string.
    expected_patterns: ['FunctionTool(', 'parameters=', 'agents.create_version(']
    forbidden_patterns: ['ToolSet(', 'functions=']
    mock_response: |
      import os

      from azure.ai.projects import AIProjectClient
      from azure.ai.projects.models import FunctionTool, PromptAgentDefinition
      from azure.identity import DefaultAzureCredential

      order_status = FunctionTool(
          name="order_status",
          description="Look up where an order is.",
          parameters={
              "type": "object",
              "properties": {"order_number": {"type": "string"}},
              "required": ["order_number"],
              "additionalProperties": False,
          },
          strict=True,
      )

      with (
          DefaultAzureCredential() as credential,
          AIProjectClient(endpoint=os.environ["FOUNDRY_PROJECT_ENDPOINT"], credential=credential) as project,
      ):
          project.agents.create_version(
              agent_name="orders",
              definition=PromptAgentDefinition(
                  model=os.environ["FOUNDRY_MODEL_NAME"],
                  instructions="Tell customers where their orders are.",
                  tools=[order_status],
              ),
          )

  - name: default_search_connection
    tags: [connections]
    prompt: Get my Foundry project's default Azure AI Search connection, with its secret, and print only its URL.
    expected_patterns: ['connections.get_default(', 'ConnectionType.AZURE_AI_SEARCH', 'include_credentials=True']
    forbidden_patterns: ['endpoint_url']
    mock_response: |
      import os

      from azure.ai.projects import AIProjectClient
      from azure.ai.projects.models import ConnectionType
      from azure.identity import DefaultAzureCredential

      with (
          DefaultAzureCredential() as credential,
          AIProjectClient(endpoint=os.environ["FOUNDRY_PROJECT_ENDPOINT"], credential=credential) as project,
      ):
          search = project.connections.get_default(ConnectionType.AZURE_AI_SEARCH, include_credentials=True)
          print(search.target)

  - name: missing_deployment
    tags: [deployments, errors]
    prompt: Tell me whether my Foundry project has a deployment named "summariser", without listing them all.
    expected_patterns: ['deployments.get(', 'ResourceNotFoundError']
    forbidden_patterns: ['except Exception', 'except:']
    mock_response: |
      import os

      from azure.ai.projects import AIProjectClient
      from azure.core.exceptions import ResourceNotFoundError
      from azure.identity import DefaultAzureCredential

      with (
          DefaultAzureCredential() as credential,
          AIProjectClient(endpoint=os.environ["FOUNDRY_PROJECT_ENDPOINT"], credential=credential) as project,
      ):
          try:
              deployment = project.deployments.get("summariser")
          except ResourceNotFoundError:
              print("There is no such deployment.")
          else:
              print(f"Found {deployment.name}.")

  - name: upload_dataset
    tags: [datasets]
    prompt: Upload reviews.jsonl to my Foundry project as version 3 of the dataset "reviews", and print its id.
    expected_patterns: ['datasets.upload_file(', 'file_path=', 'version=']
    forbidden_patterns: ['version=3']
    mock_response: |
      import os

      from azure.ai.projects import AIProjectClient
      from azure.identity import DefaultAzureCredential

      with (
          DefaultAzureCredential() as credential,
          AIProjectClient(endpoint=os.environ["FOUNDRY_PROJECT_ENDPOINT"], credential=credential) as project,
      ):
          dataset = project.datasets.upload_file(name="reviews", version="3", file_path="reviews.jsonl")
          print(dataset.id)

  - name: register_index
    tags: [indexes]
    prompt: Register the Azure AI Search index "manuals", reached by the connection "search", in my Foundry project.
    expected_patterns: ['indexes.create_or_update(', 'AzureAISearchIndex(', 'connection_name=']
    forbidden_patterns: ['SearchIndexClient']
    mock_response: |
      import os

      from azure.ai.projects import AIProjectClient
      from azure.ai.projects.models import AzureAISearchIndex
      from azure.identity import DefaultAzureCredential

      with (
          DefaultAzureCredential() as credential,
          AIProjectClient(endpoint=os.environ["FOUNDRY_PROJECT_ENDPOINT"], credential=credential) as project,
      ):
          index = project.indexes.create_or_update(
              name="manuals",
              version="1",
              index=AzureAISearchIndex(connection_name="search", index_name="manuals"),
          )
          print(index.id)

  - name: async_list_connections
    tags: [async, connections]
    prompt: With asyncio, print the name and type of every connection in my Foundry project.
    expected_patterns: ['azure.ai.projects.aio', 'azure.identity.aio', 'async for', 'connections.list(']
    mock_response: |
      import asyncio
      import os

      from azure.ai.projects.aio import AIProjectClient
      from azure.identity.aio import DefaultAzureCredential


      async def main() -> None:
          async with (
              DefaultAzureCredential() as credential,
              AIProjectClient(endpoint=os.environ["FOUNDRY_PROJECT_ENDPOINT"], credential=credential) as project,
          ):
              async for connection in project.connections.list():
                  print(connection.name, connection.type)


      asyncio.run(main())

  - name: async_ask_a_model
    tags: [async, models]
    prompt: With asyncio, ask a model in my Foundry project for a haiku about rain, and print it.
    expected_patterns: ['azure.ai.projects.aio', 'get_openai_client(', 'responses.create(', 'await ']
    forbidden_patterns: ['await \w+\.get_openai_client']
    mock_response: |
      import asyncio
      import os

      from azure.ai.projects.aio import AIProjectClient
      from azure.identity.aio import DefaultAzureCredential


      async def main() -> None:
          async with (
              DefaultAzureCredential() as credential,
              AIProjectClient(endpoint=os.environ["FOUNDRY_PROJECT_ENDPOINT"], credential=credential) as project,
              project.get_openai_client() as openai,
          ):
              response = await openai.responses.create(
                  model=os.environ["FOUNDRY_MODEL_NAME"],
                  input="Write a haiku about rain.",
              )
              print(response.output_text)


      asyncio.run(main())
