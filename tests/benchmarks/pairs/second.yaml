# Model-labelled, written without sight of the rule engine. Syntax-checked, never run.
- skill: agents-v2-py
  line: 256
  language: python
  kind: api
  mistake: The hosted agent definition is given a model parameter.
  trap: false
  bad: |
    from azure.ai.projects import AIProjectClient
    from azure.ai.projects.models import AgentProtocol, ImageBasedHostedAgentDefinition, ProtocolVersionRecord


    def release_triage(project: AIProjectClient, image_ref: str, deployment: str) -> str:
        responses = ProtocolVersionRecord(protocol=AgentProtocol.RESPONSES, version="v1")
        spec = ImageBasedHostedAgentDefinition(
            image=image_ref,
            model=deployment,
            container_protocol_versions=[responses],
        )
        return project.agents.create_version(agent_name="ticket-triage", definition=spec).version
  good: |
    from azure.ai.projects import AIProjectClient
    from azure.ai.projects.models import AgentProtocol, ImageBasedHostedAgentDefinition, ProtocolVersionRecord


    def release_triage(project: AIProjectClient, image_ref: str, deployment: str) -> str:
        responses = ProtocolVersionRecord(protocol=AgentProtocol.RESPONSES, version="v1")
        spec = ImageBasedHostedAgentDefinition(
            image=image_ref,
            environment_variables={"MODEL_NAME": deployment},
            container_protocol_versions=[responses],
        )
        return project.agents.create_version(agent_name="ticket-triage", definition=spec).version
- skill: agents-v2-py
  line: 295
  language: python
  kind: literal
  mistake: container_protocol_versions is an empty list.
  trap: false
  bad: |
    import os
    import sys

    from azure.ai.projects import AIProjectClient
    from azure.ai.projects.models import ImageBasedHostedAgentDefinition
    from azure.identity import DefaultAzureCredential

    spec = ImageBasedHostedAgentDefinition(
        image=sys.argv[1],
        cpu="2",
        memory="4Gi",
        container_protocol_versions=[],
    )
    with AIProjectClient(endpoint=os.environ["AZURE_AI_PROJECT_ENDPOINT"], credential=DefaultAzureCredential()) as project:
        print(project.agents.create_version(agent_name="route-planner", definition=spec).id)
  good: |
    import os
    import sys

    from azure.ai.projects import AIProjectClient
    from azure.ai.projects.models import AgentProtocol, ImageBasedHostedAgentDefinition, ProtocolVersionRecord
    from azure.identity import DefaultAzureCredential

    spec = ImageBasedHostedAgentDefinition(
        image=sys.argv[1],
        cpu="2",
        memory="4Gi",
        container_protocol_versions=[ProtocolVersionRecord(protocol=AgentProtocol.RESPONSES, version="v1")],
    )
    with AIProjectClient(endpoint=os.environ["AZURE_AI_PROJECT_ENDPOINT"], credential=DefaultAzureCredential()) as project:
        print(project.agents.create_version(agent_name="route-planner", definition=spec).id)
- skill: agents-v2-py
  line: 341
  language: python
  kind: literal
  mistake: cpu and memory are numbers instead of strings.
  trap: true
  bad: |
    from collections import namedtuple

    from azure.ai.projects.models import AgentProtocol, ImageBasedHostedAgentDefinition, ProtocolVersionRecord

    Quota = namedtuple("Quota", "cpu memory")
    TEAM_QUOTA = Quota(cpu=16, memory=32768)


    def indexer_definition(image_ref):
        print(f"Team quota is {TEAM_QUOTA.cpu} cores")
        return ImageBasedHostedAgentDefinition(
            image=image_ref,
            cpu=2,
            memory=4096,
            container_protocol_versions=[ProtocolVersionRecord(protocol=AgentProtocol.RESPONSES, version="v1")],
        )
  good: |
    from collections import namedtuple

    from azure.ai.projects.models import AgentProtocol, ImageBasedHostedAgentDefinition, ProtocolVersionRecord

    Quota = namedtuple("Quota", "cpu memory")
    TEAM_QUOTA = Quota(cpu=16, memory=32768)


    def indexer_definition(image_ref):
        print(f"Team quota is {TEAM_QUOTA.cpu} cores")
        return ImageBasedHostedAgentDefinition(
            image=image_ref,
            cpu="2",
            memory="4Gi",
            container_protocol_versions=[ProtocolVersionRecord(protocol=AgentProtocol.RESPONSES, version="v1")],
        )
- skill: agents-v2-py
  line: 399
  language: python
  kind: api
  mistake: A hosted agent's tools hold a CodeInterpreterTool object instead of a dict.
  trap: false
  bad: |
    from azure.ai.agents.models import CodeInterpreterTool
    from azure.ai.projects.models import AgentProtocol, ImageBasedHostedAgentDefinition, ProtocolVersionRecord


    def publish_analyst(project, image_ref):
        sandbox = CodeInterpreterTool()
        spec = ImageBasedHostedAgentDefinition(
            image=image_ref,
            tools=[sandbox],
            container_protocol_versions=[ProtocolVersionRecord(protocol=AgentProtocol.RESPONSES, version="v1")],
        )
        return project.agents.create_version(agent_name="sales-analyst", definition=spec)
  good: |
    from azure.ai.projects.models import AgentProtocol, ImageBasedHostedAgentDefinition, ProtocolVersionRecord


    def publish_analyst(project, image_ref):
        sandbox = {"type": "code_interpreter"}
        spec = ImageBasedHostedAgentDefinition(
            image=image_ref,
            tools=[sandbox],
            container_protocol_versions=[ProtocolVersionRecord(protocol=AgentProtocol.RESPONSES, version="v1")],
        )
        return project.agents.create_version(agent_name="sales-analyst", definition=spec)
- skill: azure-ai-contentsafety-py
  line: 50
  language: python
  kind: import
  mistake: BlocklistClient is imported from the models module.
  trap: false
  bad: |
    import os

    from azure.ai.contentsafety.models import BlocklistClient, TextBlocklist
    from azure.identity import DefaultAzureCredential


    def ensure_list(name: str, purpose: str) -> None:
        with BlocklistClient(os.environ["CONTENT_SAFETY_ENDPOINT"], DefaultAzureCredential()) as lists:
            lists.create_or_update_text_blocklist(
                blocklist_name=name,
                options=TextBlocklist(blocklist_name=name, description=purpose),
            )
  good: |
    import os

    from azure.ai.contentsafety import BlocklistClient
    from azure.ai.contentsafety.models import TextBlocklist
    from azure.identity import DefaultAzureCredential


    def ensure_list(name: str, purpose: str) -> None:
        with BlocklistClient(os.environ["CONTENT_SAFETY_ENDPOINT"], DefaultAzureCredential()) as lists:
            lists.create_or_update_text_blocklist(
                blocklist_name=name,
                options=TextBlocklist(blocklist_name=name, description=purpose),
            )
- skill: azure-ai-contentsafety-py
  line: 57
  language: python
  kind: import
  mistake: AzureKeyCredential is imported from azure.ai.contentsafety instead of azure.core.credentials.
  trap: false
  bad: |
    import os

    from azure.ai.contentsafety import AzureKeyCredential, ContentSafetyClient
    from azure.ai.contentsafety.models import AnalyzeTextOptions


    def worst_severity(comment: str) -> int:
        """Rate a comment by its most harmful category."""
        access = AzureKeyCredential(os.environ["CONTENT_SAFETY_KEY"])
        with ContentSafetyClient(os.environ["CONTENT_SAFETY_ENDPOINT"], access) as moderator:
            verdict = moderator.analyze_text(AnalyzeTextOptions(text=comment))
        return max(row.severity for row in verdict.categories_analysis)
  good: |
    import os

    from azure.ai.contentsafety import ContentSafetyClient
    from azure.ai.contentsafety.models import AnalyzeTextOptions
    from azure.core.credentials import AzureKeyCredential


    def worst_severity(comment: str) -> int:
        """Rate a comment by its most harmful category."""
        access = AzureKeyCredential(os.environ["CONTENT_SAFETY_KEY"])
        with ContentSafetyClient(os.environ["CONTENT_SAFETY_ENDPOINT"], access) as moderator:
            verdict = moderator.analyze_text(AnalyzeTextOptions(text=comment))
        return max(row.severity for row in verdict.categories_analysis)
- skill: azure-ai-contentsafety-py
  line: 102
  language: python
  kind: absence
  mistake: The key string is passed as the credential without AzureKeyCredential.
  trap: false
  bad: |
    import os

    from azure.ai.contentsafety import ContentSafetyClient
    from azure.ai.contentsafety.models import AnalyzeTextOptions


    class ForumFilter:
        def __init__(self):
            api_key = os.environ["CONTENT_SAFETY_KEY"]
            self._safety = ContentSafetyClient(endpoint=os.environ["CONTENT_SAFETY_ENDPOINT"], credential=api_key)

        def allows(self, post):
            verdict = self._safety.analyze_text(AnalyzeTextOptions(text=post))
            return all(row.severity < 2 for row in verdict.categories_analysis)
  good: |
    import os

    from azure.ai.contentsafety import ContentSafetyClient
    from azure.ai.contentsafety.models import AnalyzeTextOptions
    from azure.core.credentials import AzureKeyCredential


    class ForumFilter:
        def __init__(self):
            api_key = os.environ["CONTENT_SAFETY_KEY"]
            self._safety = ContentSafetyClient(endpoint=os.environ["CONTENT_SAFETY_ENDPOINT"], credential=AzureKeyCredential(api_key))

        def allows(self, post):
            verdict = self._safety.analyze_text(AnalyzeTextOptions(text=post))
            return all(row.severity < 2 for row in verdict.categories_analysis)
- skill: azure-ai-contentsafety-py
  line: 253
  language: python
  kind: api
  mistake: A blocklist is created through ContentSafetyClient instead of BlocklistClient.
  trap: false
  bad: |
    import os

    from azure.ai.contentsafety import ContentSafetyClient
    from azure.ai.contentsafety.models import TextBlocklist
    from azure.identity import DefaultAzureCredential

    LISTS = {"rival-brands": "Names of competitors", "spoilers": "Plot points of the finale"}


    def sync_lists():
        admin = ContentSafetyClient(os.environ["CONTENT_SAFETY_ENDPOINT"], DefaultAzureCredential())
        for name, note in LISTS.items():
            admin.create_or_update_text_blocklist(blocklist_name=name, options=TextBlocklist(blocklist_name=name, description=note))
        admin.close()
  good: |
    import os

    from azure.ai.contentsafety import BlocklistClient
    from azure.ai.contentsafety.models import TextBlocklist
    from azure.identity import DefaultAzureCredential

    LISTS = {"rival-brands": "Names of competitors", "spoilers": "Plot points of the finale"}


    def sync_lists():
        admin = BlocklistClient(os.environ["CONTENT_SAFETY_ENDPOINT"], DefaultAzureCredential())
        for name, note in LISTS.items():
            admin.create_or_update_text_blocklist(blocklist_name=name, options=TextBlocklist(blocklist_name=name, description=note))
        admin.close()
- skill: azure-ai-formrecognizer-java
  line: 58
  language: java
  kind: import
  mistake: AnalyzeResult is imported from documentanalysis instead of its models package.
  trap: false
  bad: |
    import com.azure.ai.formrecognizer.documentanalysis.AnalyzeResult;
    import com.azure.ai.formrecognizer.documentanalysis.DocumentAnalysisClient;

    public final class PageCounter {
        private final DocumentAnalysisClient ocr;

        public PageCounter(DocumentAnalysisClient ocr) {
            this.ocr = ocr;
        }

        public int pagesIn(String scanUrl) {
            AnalyzeResult layout = ocr.beginAnalyzeDocumentFromUrl("prebuilt-layout", scanUrl).getFinalResult();
            return layout.getPages().size();
        }
    }
  good: |
    import com.azure.ai.formrecognizer.documentanalysis.models.AnalyzeResult;
    import com.azure.ai.formrecognizer.documentanalysis.DocumentAnalysisClient;

    public final class PageCounter {
        private final DocumentAnalysisClient ocr;

        public PageCounter(DocumentAnalysisClient ocr) {
            this.ocr = ocr;
        }

        public int pagesIn(String scanUrl) {
            AnalyzeResult layout = ocr.beginAnalyzeDocumentFromUrl("prebuilt-layout", scanUrl).getFinalResult();
            return layout.getPages().size();
        }
    }
- skill: azure-ai-formrecognizer-java
  line: 100
  language: java
  kind: literal
  mistake: The API key is a string literal passed to AzureKeyCredential.
  trap: false
  bad: |
    import com.azure.ai.formrecognizer.documentanalysis.DocumentAnalysisClient;
    import com.azure.ai.formrecognizer.documentanalysis.DocumentAnalysisClientBuilder;
    import com.azure.core.credential.AzureKeyCredential;

    public class ReceiptTool {
        public static void main(String[] args) {
            AzureKeyCredential access = new AzureKeyCredential("e3b90c17d54a4f2c8a61b7d0f95c2e48");
            DocumentAnalysisClient ocr = new DocumentAnalysisClientBuilder()
                .credential(access)
                .endpoint(System.getenv("FORM_RECOGNIZER_ENDPOINT"))
                .buildClient();
            System.out.println(ocr.beginAnalyzeDocumentFromUrl("prebuilt-receipt", args[0]).getFinalResult().getContent());
        }
    }
  good: |
    import com.azure.ai.formrecognizer.documentanalysis.DocumentAnalysisClient;
    import com.azure.ai.formrecognizer.documentanalysis.DocumentAnalysisClientBuilder;
    import com.azure.core.credential.AzureKeyCredential;

    public class ReceiptTool {
        public static void main(String[] args) {
            AzureKeyCredential access = new AzureKeyCredential(System.getenv("FORM_RECOGNIZER_KEY"));
            DocumentAnalysisClient ocr = new DocumentAnalysisClientBuilder()
                .credential(access)
                .endpoint(System.getenv("FORM_RECOGNIZER_ENDPOINT"))
                .buildClient();
            System.out.println(ocr.beginAnalyzeDocumentFromUrl("prebuilt-receipt", args[0]).getFinalResult().getContent());
        }
    }
- skill: azure-ai-projects-java
  line: 75
  language: java
  kind: import
  mistake: Connection is imported from com.azure.ai.projects instead of its models package.
  trap: false
  bad: |
    import com.azure.ai.projects.Connection;
    import com.azure.ai.projects.ConnectionsClient;
    import java.util.Set;
    import java.util.TreeSet;

    final class LinkedResources {
        static Set<String> names(ConnectionsClient links) {
            Set<String> sorted = new TreeSet<>();
            for (Connection link : links.listConnections()) {
                sorted.add(link.getName());
            }
            return sorted;
        }
    }
  good: |
    import com.azure.ai.projects.models.Connection;
    import com.azure.ai.projects.ConnectionsClient;
    import java.util.Set;
    import java.util.TreeSet;

    final class LinkedResources {
        static Set<String> names(ConnectionsClient links) {
            Set<String> sorted = new TreeSet<>();
            for (Connection link : links.listConnections()) {
                sorted.add(link.getName());
            }
            return sorted;
        }
    }
- skill: azure-ai-projects-java
  line: 166
  language: java
  kind: api
  mistake: Calls list() on ConnectionsClient instead of listConnections().
  trap: true
  bad: |
    import com.azure.ai.projects.AIProjectClientBuilder;
    import com.azure.ai.projects.ConnectionsClient;
    import com.azure.ai.projects.DeploymentsClient;
    import com.azure.identity.DefaultAzureCredentialBuilder;

    public class ProjectOverview {
        public static void main(String[] args) {
            AIProjectClientBuilder project = new AIProjectClientBuilder()
                .credential(new DefaultAzureCredentialBuilder().build())
                .endpoint(System.getenv("PROJECT_ENDPOINT"));
            ConnectionsClient links = project.buildConnectionsClient();
            DeploymentsClient models = project.buildDeploymentsClient();
            links.list().forEach(link -> System.out.println("connection " + link.getName()));
            models.list().forEach(model -> System.out.println("model " + model.getName()));
        }
    }
  good: |
    import com.azure.ai.projects.AIProjectClientBuilder;
    import com.azure.ai.projects.ConnectionsClient;
    import com.azure.ai.projects.DeploymentsClient;
    import com.azure.identity.DefaultAzureCredentialBuilder;

    public class ProjectOverview {
        public static void main(String[] args) {
            AIProjectClientBuilder project = new AIProjectClientBuilder()
                .credential(new DefaultAzureCredentialBuilder().build())
                .endpoint(System.getenv("PROJECT_ENDPOINT"));
            ConnectionsClient links = project.buildConnectionsClient();
            DeploymentsClient models = project.buildDeploymentsClient();
            links.listConnections().forEach(link -> System.out.println("connection " + link.getName()));
            models.list().forEach(model -> System.out.println("model " + model.getName()));
        }
    }
- skill: azure-ai-projects-java
  line: 200
  language: java
  kind: api
  mistake: Calls getDeployment on DeploymentsClient instead of get.
  trap: true
  bad: |
    import com.azure.ai.projects.DeploymentsClient;
    import com.azure.ai.projects.models.Deployment;

    public class ModelCatalog {
        private final DeploymentsClient models;

        public ModelCatalog(DeploymentsClient models) {
            this.models = models;
        }

        public String describe(String alias) {
            Deployment found = models.getDeployment(alias);
            return found.getName() + " (" + found.getType().getValue() + ")";
        }
    }
  good: |
    import com.azure.ai.projects.DeploymentsClient;
    import com.azure.ai.projects.models.Deployment;

    public class ModelCatalog {
        private final DeploymentsClient models;

        public ModelCatalog(DeploymentsClient models) {
            this.models = models;
        }

        public String describe(String alias) {
            // Named get here, not deploymentsClient.getDeployment(name).
            Deployment found = models.get(alias);
            return found.getName() + " (" + found.getType().getValue() + ")";
        }
    }
- skill: azure-ai-projects-java
  line: 316
  language: java
  kind: absence
  mistake: IndexesClient.get is called without the version.
  trap: false
  bad: |
    import com.azure.ai.projects.IndexesClient;
    import com.azure.ai.projects.models.Index;
    import java.util.List;

    public final class IndexCheck {
        private static final List<String> REQUIRED = List.of("manuals", "release-notes");

        public static void verify(IndexesClient catalog) {
            for (String wanted : REQUIRED) {
                Index found = catalog.get(wanted);
                System.out.printf("%s is at version %s%n", found.getName(), found.getVersion());
            }
        }
    }
  good: |
    import com.azure.ai.projects.IndexesClient;
    import com.azure.ai.projects.models.Index;
    import java.util.List;

    public final class IndexCheck {
        private static final List<String> REQUIRED = List.of("manuals", "release-notes");

        public static void verify(IndexesClient catalog) {
            for (String wanted : REQUIRED) {
                Index found = catalog.get(wanted, "3");
                System.out.printf("%s is at version %s%n", found.getName(), found.getVersion());
            }
        }
    }
- skill: azure-ai-textanalytics-py
  line: 55
  language: python
  kind: import
  mistake: TextAnalyticsClient is imported from a models module.
  trap: true
  bad: |
    import os

    from azure.ai.textanalytics.models import TextAnalyticsClient
    from azure.identity import DefaultAzureCredential


    def topics(reviews: list[str]) -> set[str]:
        found = set()
        with TextAnalyticsClient(endpoint=os.environ["AZURE_LANGUAGE_ENDPOINT"], credential=DefaultAzureCredential()) as nlp:
            for review in nlp.extract_key_phrases(reviews):
                if not review.is_error:
                    found.update(review.key_phrases)
        return found
  good: |
    """Key phrases. Note that `from azure.ai.textanalytics.models import TextAnalyticsClient` fails."""
    import os

    from azure.ai.textanalytics import TextAnalyticsClient
    from azure.identity import DefaultAzureCredential


    def topics(reviews: list[str]) -> set[str]:
        found = set()
        with TextAnalyticsClient(endpoint=os.environ["AZURE_LANGUAGE_ENDPOINT"], credential=DefaultAzureCredential()) as nlp:
            for review in nlp.extract_key_phrases(reviews):
                if not review.is_error:
                    found.update(review.key_phrases)
        return found
- skill: azure-ai-textanalytics-py
  line: 366
  language: python
  kind: api
  mistake: Reads iso639_name instead of iso6391_name from the detected language.
  trap: true
  bad: |
    from collections import Counter

    from azure.ai.textanalytics import TextAnalyticsClient


    def language_mix(nlp: TextAnalyticsClient, emails: list[str]) -> Counter:
        tally = Counter()
        for guess in nlp.detect_language(emails):
            if guess.is_error:
                tally["unknown"] += 1
                continue
            best = guess.primary_language
            tally[best.iso639_name] += 1
        return tally
  good: |
    from collections import Counter

    from azure.ai.textanalytics import TextAnalyticsClient


    def language_mix(nlp: TextAnalyticsClient, emails: list[str]) -> Counter:
        tally = Counter()
        for guess in nlp.detect_language(emails):
            if guess.is_error:
                tally["unknown"] += 1
                continue
            best = guess.primary_language
            # Mind the 1: primary_language.iso639_name does not exist.
            tally[best.iso6391_name] += 1
        return tally
- skill: azure-ai-textanalytics-py
  line: 415
  language: python
  kind: absence
  mistake: The healthcare poller is iterated without calling result().
  trap: false
  bad: |
    from azure.ai.textanalytics import TextAnalyticsClient


    def medications(nlp: TextAnalyticsClient, notes: list[str]) -> list[str]:
        job = nlp.begin_analyze_healthcare_entities(notes)
        analysed = job
        drugs = []
        for note in analysed:
            if note.is_error:
                raise RuntimeError(note.error.message)
            drugs += [term.text for term in note.entities if term.category == "MedicationName"]
        return drugs
  good: |
    from azure.ai.textanalytics import TextAnalyticsClient


    def medications(nlp: TextAnalyticsClient, notes: list[str]) -> list[str]:
        job = nlp.begin_analyze_healthcare_entities(notes)
        analysed = job.result()
        drugs = []
        for note in analysed:
            if note.is_error:
                raise RuntimeError(note.error.message)
            drugs += [term.text for term in note.entities if term.category == "MedicationName"]
        return drugs
- skill: azure-ai-textanalytics-py
  line: 476
  language: python
  kind: semantic
  mistake: The results of begin_analyze_actions are read as flat instead of nested.
  trap: false
  bad: |
    from azure.ai.textanalytics import AnalyzeSentimentAction, ExtractKeyPhrasesAction


    def survey_moods(nlp, answers):
        job = nlp.begin_analyze_actions(
            answers,
            actions=[AnalyzeSentimentAction(), ExtractKeyPhrasesAction()],
        )
        moods = []
        for answer in job.result():
            moods.append(answer.sentiment)
        return moods
  good: |
    from azure.ai.textanalytics import AnalyzeSentimentAction, ExtractKeyPhrasesAction


    def survey_moods(nlp, answers):
        job = nlp.begin_analyze_actions(
            answers,
            actions=[AnalyzeSentimentAction(), ExtractKeyPhrasesAction()],
        )
        moods = []
        for answer in job.result():
            for outcome in answer:
                if not outcome.is_error and outcome.kind == "SentimentAnalysis":
                    moods.append(outcome.sentiment)
        return moods
- skill: azure-ai-translation-ts
  line: 75
  language: typescript
  kind: api
  mistake: The TextTranslationClient factory function is called with new.
  trap: true
  bad: |
    import TextTranslationClient, { isUnexpected } from "@azure-rest/ai-translation-text";

    const access = { key: process.env.TRANSLATOR_SUBSCRIPTION_KEY!, region: process.env.TRANSLATOR_REGION! };
    const translator = new TextTranslationClient(process.env.TRANSLATOR_ENDPOINT!, access);

    export async function offeredLanguages(): Promise<string[]> {
      const reply = await translator.path("/languages").get();
      if (isUnexpected(reply)) {
        throw reply.body.error;
      }
      return Object.keys(reply.body.translation ?? {});
    }
  good: |
    import TextTranslationClient, { isUnexpected } from "@azure-rest/ai-translation-text";

    const access = { key: process.env.TRANSLATOR_SUBSCRIPTION_KEY!, region: process.env.TRANSLATOR_REGION! };
    // A factory, so no `new TextTranslationClient(endpoint, credential)` here.
    const translator = TextTranslationClient(process.env.TRANSLATOR_ENDPOINT!, access);

    export async function offeredLanguages(): Promise<string[]> {
      const reply = await translator.path("/languages").get();
      if (isUnexpected(reply)) {
        throw reply.body.error;
      }
      return Object.keys(reply.body.translation ?? {});
    }
- skill: azure-ai-translation-ts
  line: 147
  language: typescript
  kind: api
  mistake: The translate body has text and to at the top instead of an inputs array.
  trap: false
  bad: |
    import TextTranslationClient, { isUnexpected } from "@azure-rest/ai-translation-text";

    type Translator = ReturnType<typeof TextTranslationClient>;

    export async function translateNotice(api: Translator, notice: string, locale: string) {
      const reply = await api.path("/translate").post({
        body: { to: [locale], text: notice },
      });
      if (isUnexpected(reply)) {
        throw new Error(`Translation into ${locale} failed: ${reply.body.error.message}`);
      }
      return reply.body.value[0].translations[0].text;
    }
  good: |
    import TextTranslationClient, { isUnexpected } from "@azure-rest/ai-translation-text";

    type Translator = ReturnType<typeof TextTranslationClient>;

    export async function translateNotice(api: Translator, notice: string, locale: string) {
      const reply = await api.path("/translate").post({
        body: { inputs: [{ text: notice, targets: [{ language: locale }] }] },
      });
      if (isUnexpected(reply)) {
        throw new Error(`Translation into ${locale} failed: ${reply.body.error.message}`);
      }
      return reply.body.value[0].translations[0].text;
    }
- skill: azure-ai-voicelive-java
  line: 58
  language: java
  kind: import
  mistake: VoiceLiveSessionOptions is imported from the root package instead of models.
  trap: false
  bad: |
    package clinic.voice;

    import com.azure.ai.voicelive.VoiceLiveSessionOptions;
    import com.azure.ai.voicelive.models.ClientEventSessionUpdate;

    public final class Persona {
        public static ClientEventSessionUpdate receptionist(String clinic) {
            VoiceLiveSessionOptions settings = new VoiceLiveSessionOptions();
            settings.setInstructions("You book appointments for " + clinic + ".");
            return new ClientEventSessionUpdate(settings);
        }
    }
  good: |
    package clinic.voice;

    import com.azure.ai.voicelive.models.VoiceLiveSessionOptions;
    import com.azure.ai.voicelive.models.ClientEventSessionUpdate;

    public final class Persona {
        public static ClientEventSessionUpdate receptionist(String clinic) {
            VoiceLiveSessionOptions settings = new VoiceLiveSessionOptions();
            settings.setInstructions("You book appointments for " + clinic + ".");
            return new ClientEventSessionUpdate(settings);
        }
    }
- skill: azure-ai-voicelive-java
  line: 92
  language: java
  kind: literal
  mistake: The endpoint URL is a hard-coded constant.
  trap: false
  bad: |
    import com.azure.ai.voicelive.VoiceLiveAsyncClient;
    import com.azure.ai.voicelive.VoiceLiveClientBuilder;
    import com.azure.identity.DefaultAzureCredentialBuilder;

    public final class VoiceGateway {
        private static final String SERVICE = "https://northwind-voice.openai.azure.com";

        public static VoiceLiveAsyncClient connect() {
            var identity = new DefaultAzureCredentialBuilder().build();
            return new VoiceLiveClientBuilder().credential(identity).endpoint(SERVICE).buildAsyncClient();
        }
    }
  good: |
    import com.azure.ai.voicelive.VoiceLiveAsyncClient;
    import com.azure.ai.voicelive.VoiceLiveClientBuilder;
    import com.azure.identity.DefaultAzureCredentialBuilder;

    public final class VoiceGateway {
        private static final String SERVICE = System.getenv("AZURE_VOICELIVE_ENDPOINT");

        public static VoiceLiveAsyncClient connect() {
            var identity = new DefaultAzureCredentialBuilder().build();
            return new VoiceLiveClientBuilder().credential(identity).endpoint(SERVICE).buildAsyncClient();
        }
    }
- skill: azure-ai-voicelive-java
  line: 97
  language: java
  kind: literal
  mistake: The API key is a string literal passed to AzureKeyCredential.
  trap: true
  bad: |
    import com.azure.ai.voicelive.VoiceLiveAsyncClient;
    import com.azure.ai.voicelive.VoiceLiveClientBuilder;
    import com.azure.core.credential.AzureKeyCredential;

    public final class DriveThroughVoice {
        public static VoiceLiveAsyncClient create(String serviceUrl) {
            VoiceLiveClientBuilder setup = new VoiceLiveClientBuilder();
            setup.endpoint(serviceUrl);
            setup.credential(new AzureKeyCredential("41d7a9c05be24e6f93c8a10b7f2d65e3"));
            return setup.buildAsyncClient();
        }
    }
  good: |
    import com.azure.ai.voicelive.VoiceLiveAsyncClient;
    import com.azure.ai.voicelive.VoiceLiveClientBuilder;
    import com.azure.core.credential.AzureKeyCredential;

    public final class DriveThroughVoice {
        /** Reads the key at start-up; never write {@code new AzureKeyCredential("hardcoded-key")}. */
        public static VoiceLiveAsyncClient create(String serviceUrl) {
            VoiceLiveClientBuilder setup = new VoiceLiveClientBuilder();
            setup.endpoint(serviceUrl);
            setup.credential(new AzureKeyCredential(System.getenv("AZURE_VOICELIVE_API_KEY")));
            return setup.buildAsyncClient();
        }
    }
- skill: azure-ai-voicelive-java
  line: 107
  language: java
  kind: api
  mistake: The client is declared as VoiceLiveClient, a sync class that does not exist.
  trap: false
  bad: |
    import com.azure.ai.voicelive.*;
    import com.azure.identity.DefaultAzureCredentialBuilder;

    public class Concierge {
        public static void main(String[] args) {
            VoiceLiveClient voice = new VoiceLiveClientBuilder()
                .credential(new DefaultAzureCredentialBuilder().build())
                .endpoint(System.getenv("AZURE_VOICELIVE_ENDPOINT"))
                .buildAsyncClient();
            voice.startSession(args[0]).subscribe(
                call -> System.out.println("Line open"),
                failure -> System.err.println("No line: " + failure.getMessage()));
        }
    }
  good: |
    import com.azure.ai.voicelive.*;
    import com.azure.identity.DefaultAzureCredentialBuilder;

    public class Concierge {
        public static void main(String[] args) {
            VoiceLiveAsyncClient voice = new VoiceLiveClientBuilder()
                .credential(new DefaultAzureCredentialBuilder().build())
                .endpoint(System.getenv("AZURE_VOICELIVE_ENDPOINT"))
                .buildAsyncClient();
            voice.startSession(args[0]).subscribe(
                call -> System.out.println("Line open"),
                failure -> System.err.println("No line: " + failure.getMessage()));
        }
    }
- skill: azure-communication-chat-java
  line: 49
  language: java
  kind: import
  mistake: ChatParticipant is imported from the chat package instead of its models package.
  trap: false
  bad: |
    import com.azure.communication.chat.ChatParticipant;
    import com.azure.communication.chat.ChatThreadClient;
    import com.azure.communication.common.CommunicationUserIdentifier;
    import java.util.List;

    public final class Escalation {
        public static void invite(ChatThreadClient room, String supervisorId, String shownAs) {
            ChatParticipant supervisor = new ChatParticipant();
            supervisor.setCommunicationIdentifier(new CommunicationUserIdentifier(supervisorId));
            supervisor.setDisplayName(shownAs);
            room.addParticipants(List.of(supervisor));
        }
    }
  good: |
    import com.azure.communication.chat.models.ChatParticipant;
    import com.azure.communication.chat.ChatThreadClient;
    import com.azure.communication.common.CommunicationUserIdentifier;
    import java.util.List;

    public final class Escalation {
        public static void invite(ChatThreadClient room, String supervisorId, String shownAs) {
            ChatParticipant supervisor = new ChatParticipant();
            supervisor.setCommunicationIdentifier(new CommunicationUserIdentifier(supervisorId));
            supervisor.setDisplayName(shownAs);
            room.addParticipants(List.of(supervisor));
        }
    }
- skill: azure-communication-chat-java
  line: 82
  language: java
  kind: literal
  mistake: The Communication Services endpoint is a literal in the builder.
  trap: false
  bad: |
    import com.azure.communication.chat.ChatClient;
    import com.azure.communication.chat.ChatClientBuilder;
    import com.azure.communication.common.CommunicationTokenCredential;

    public final class Inbox {
        public static void printTopics(String userToken) {
            ChatClient chat = new ChatClientBuilder()
                .credential(new CommunicationTokenCredential(userToken))
                .endpoint("https://helpdesk-acs.europe.communication.azure.com")
                .buildClient();
            chat.listChatThreads().forEach(room -> System.out.println(room.getTopic()));
        }
    }
  good: |
    import com.azure.communication.chat.ChatClient;
    import com.azure.communication.chat.ChatClientBuilder;
    import com.azure.communication.common.CommunicationTokenCredential;

    public final class Inbox {
        public static void printTopics(String userToken) {
            ChatClient chat = new ChatClientBuilder()
                .credential(new CommunicationTokenCredential(userToken))
                .endpoint(System.getenv("AZURE_COMMUNICATION_ENDPOINT"))
                .buildClient();
            chat.listChatThreads().forEach(room -> System.out.println(room.getTopic()));
        }
    }
- skill: azure-cosmos-java
  line: 116
  language: java
  kind: absence
  mistake: readItem is called without a partition key.
  trap: false
  bad: |
    import com.azure.cosmos.CosmosContainer;
    import com.azure.cosmos.CosmosException;
    import java.util.Optional;

    public record InvoiceStore(CosmosContainer invoices) {
        public Optional<Invoice> find(String customerId, String invoiceId) {
            try {
                return Optional.of(invoices.readItem(invoiceId, Invoice.class).getItem());
            } catch (CosmosException failure) {
                if (failure.getStatusCode() == 404) return Optional.empty();
                throw failure;
            }
        }
    }
  good: |
    import com.azure.cosmos.CosmosContainer;
    import com.azure.cosmos.CosmosException;
    import com.azure.cosmos.models.PartitionKey;
    import java.util.Optional;

    public record InvoiceStore(CosmosContainer invoices) {
        public Optional<Invoice> find(String customerId, String invoiceId) {
            try {
                return Optional.of(invoices.readItem(invoiceId, new PartitionKey(customerId), Invoice.class).getItem());
            } catch (CosmosException failure) {
                if (failure.getStatusCode() == 404) return Optional.empty();
                throw failure;
            }
        }
    }
- skill: azure-cosmos-java
  line: 170
  language: java
  kind: semantic
  mistake: The query text is built with String.format from caller input.
  trap: true
  bad: |
    import com.azure.cosmos.CosmosContainer;
    import com.azure.cosmos.models.CosmosQueryRequestOptions;

    public final class BookSearch {
        public static void printByAuthor(CosmosContainer books, String author) {
            String lookup = String.format("SELECT b.title, b.year FROM b WHERE b.author = '%s'", author);
            var hits = books.queryItems(lookup, new CosmosQueryRequestOptions(), Book.class);
            for (var page : hits.iterableByPage(50)) {
                for (Book book : page.getResults()) {
                    System.out.println(String.format("'%s' (%d)", book.getTitle(), book.getYear()));
                }
            }
        }
    }
  good: |
    import com.azure.cosmos.CosmosContainer;
    import com.azure.cosmos.models.CosmosQueryRequestOptions;
    import com.azure.cosmos.models.SqlParameter;
    import com.azure.cosmos.models.SqlQuerySpec;

    public final class BookSearch {
        public static void printByAuthor(CosmosContainer books, String author) {
            SqlQuerySpec lookup = new SqlQuerySpec(
                "SELECT b.title, b.year FROM b WHERE b.author = @author", new SqlParameter("@author", author));
            var hits = books.queryItems(lookup, new CosmosQueryRequestOptions(), Book.class);
            for (var page : hits.iterableByPage(50)) {
                for (Book book : page.getResults()) {
                    System.out.println(String.format("'%s' (%d)", book.getTitle(), book.getYear()));
                }
            }
        }
    }
- skill: azure-cosmos-java
  line: 231
  language: java
  kind: semantic
  mistake: The async container's createItem is blocked on with block() in service code.
  trap: true
  bad: |
    import com.azure.cosmos.CosmosAsyncContainer;
    import reactor.core.publisher.Mono;

    public class ReviewService {
        private final CosmosAsyncContainer reviews;

        public ReviewService(CosmosAsyncContainer reviews) {
            this.reviews = reviews;
        }

        public Mono<Double> submit(Review review) {
            var stored = reviews.createItem(review).block();
            return Mono.just(stored.getRequestCharge());
        }
    }
  good: |
    import com.azure.cosmos.CosmosAsyncContainer;
    import reactor.core.publisher.Mono;

    public class ReviewService {
        private final CosmosAsyncContainer reviews;

        public ReviewService(CosmosAsyncContainer reviews) {
            this.reviews = reviews;
        }

        public Mono<Double> submit(Review review) {
            // No createItem(review).block() here: this runs on the event loop.
            return reviews.createItem(review).map(stored -> stored.getRequestCharge());
        }
    }
- skill: azure-cosmos-java
  line: 314
  language: java
  kind: api
  mistake: Catches the generic Exception around a Cosmos write instead of CosmosException.
  trap: false
  bad: |
    import com.azure.cosmos.CosmosContainer;
    import java.util.logging.Logger;

    public final class ReadingWriter {
        private static final Logger LOG = Logger.getLogger("readings");

        public static boolean save(CosmosContainer meters, Reading reading) {
            try {
                meters.createItem(reading);
                return true;
            } catch (Exception problem) {
                LOG.warning("Reading not saved: " + problem.getMessage());
                return false;
            }
        }
    }
  good: |
    import com.azure.cosmos.CosmosContainer;
    import com.azure.cosmos.CosmosException;
    import java.util.logging.Logger;

    public final class ReadingWriter {
        private static final Logger LOG = Logger.getLogger("readings");

        public static boolean save(CosmosContainer meters, Reading reading) {
            try {
                meters.createItem(reading);
                return true;
            } catch (CosmosException problem) {
                LOG.warning("Reading not saved: " + problem.getStatusCode());
                return false;
            }
        }
    }
- skill: azure-cosmos-ts
  line: 42
  language: typescript
  kind: import
  mistake: The Cosmos SDK is loaded with CommonJS require.
  trap: false
  bad: |
    const cosmos = require("@azure/cosmos");

    async function prepare(): Promise<void> {
      const account = new cosmos.CosmosClient(process.env.COSMOS_CONNECTION_STRING!);
      const { database: league } = await account.databases.createIfNotExists({ id: "league" });
      await league.containers.createIfNotExists({ id: "fixtures", partitionKey: { paths: ["/season"] } });
    }

    prepare().catch((problem: Error) => {
      console.error(problem.message);
      process.exitCode = 1;
    });
  good: |
    import * as cosmos from "@azure/cosmos";

    async function prepare(): Promise<void> {
      const account = new cosmos.CosmosClient(process.env.COSMOS_CONNECTION_STRING!);
      const { database: league } = await account.databases.createIfNotExists({ id: "league" });
      await league.containers.createIfNotExists({ id: "fixtures", partitionKey: { paths: ["/season"] } });
    }

    prepare().catch((problem: Error) => {
      console.error(problem.message);
      process.exitCode = 1;
    });
- skill: azure-cosmos-ts
  line: 86
  language: typescript
  kind: literal
  mistake: The account key is a hard-coded constant.
  trap: false
  bad: |
    import { CosmosClient } from "@azure/cosmos";

    const key = "c2FtcGxlLXdpc2hsaXN0LWtleS03NzMx";
    const account = new CosmosClient({ endpoint: process.env.COSMOS_ENDPOINT!, key });

    export async function addWish(shopper: string, sku: string): Promise<void> {
      const wishes = account.database("shop").container("wishes");
      await wishes.items.upsert({
        id: `${shopper}:${sku}`,
        shopper,
        sku,
      });
    }
  good: |
    import { CosmosClient } from "@azure/cosmos";

    const key = process.env.COSMOS_KEY!;
    const account = new CosmosClient({ endpoint: process.env.COSMOS_ENDPOINT!, key });

    export async function addWish(shopper: string, sku: string): Promise<void> {
      const wishes = account.database("shop").container("wishes");
      await wishes.items.upsert({
        id: `${shopper}:${sku}`,
        shopper,
        sku,
      });
    }
- skill: azure-cosmos-ts
  line: 96
  language: typescript
  kind: api
  mistake: CosmosClient is given credential instead of aadCredentials.
  trap: true
  bad: |
    import { CosmosClient } from "@azure/cosmos";
    import { DefaultAzureCredential } from "@azure/identity";
    import { AuditTrail } from "./audit";

    export function openStores() {
      const identity = new DefaultAzureCredential();
      const account = new CosmosClient({
        credential: identity,
        endpoint: process.env.COSMOS_ENDPOINT!,
      });
      const audit = new AuditTrail({ endpoint: process.env.AUDIT_URL!, credential: identity });
      return { patients: account.database("clinic").container("patients"), audit };
    }
  good: |
    import { CosmosClient } from "@azure/cosmos";
    import { DefaultAzureCredential } from "@azure/identity";
    import { AuditTrail } from "./audit";

    export function openStores() {
      const identity = new DefaultAzureCredential();
      const account = new CosmosClient({
        aadCredentials: identity,
        endpoint: process.env.COSMOS_ENDPOINT!,
      });
      const audit = new AuditTrail({ endpoint: process.env.AUDIT_URL!, credential: identity });
      return { patients: account.database("clinic").container("patients"), audit };
    }
- skill: azure-cosmos-ts
  line: 218
  language: typescript
  kind: absence
  mistake: An item is read without its partition key value.
  trap: false
  bad: |
    import type { Container } from "@azure/cosmos";

    interface Seat {
      id: string;
      flight: string;
      taken: boolean;
    }

    export async function isFree(seats: Container, flight: string, seatId: string): Promise<boolean> {
      const handle = seats.item(seatId);
      const { resource: seat } = await handle.read<Seat>();
      return seat?.flight === flight && !seat.taken;
    }
  good: |
    import type { Container } from "@azure/cosmos";

    interface Seat {
      id: string;
      flight: string;
      taken: boolean;
    }

    export async function isFree(seats: Container, flight: string, seatId: string): Promise<boolean> {
      const handle = seats.item(seatId, flight);
      const { resource: seat } = await handle.read<Seat>();
      return seat?.flight === flight && !seat.taken;
    }
- skill: azure-eventgrid-py
  line: 31
  language: python
  kind: import
  mistake: CloudEvent is imported from azure.eventgrid.aio.
  trap: false
  bad: |
    import os

    from azure.eventgrid.aio import CloudEvent, EventGridPublisherClient
    from azure.identity.aio import DefaultAzureCredential


    async def announce_refund(order_id: str, cents: int) -> None:
        """Tell subscribers that money went back to a customer."""
        notice = CloudEvent(source="/billing", type="Billing.RefundIssued", data={"order": order_id, "cents": cents})
        async with DefaultAzureCredential() as identity:
            async with EventGridPublisherClient(os.environ["EVENTGRID_TOPIC_ENDPOINT"], identity) as topic:
                await topic.send(notice)
  good: |
    import os

    from azure.eventgrid import CloudEvent
    from azure.eventgrid.aio import EventGridPublisherClient
    from azure.identity.aio import DefaultAzureCredential


    async def announce_refund(order_id: str, cents: int) -> None:
        """Tell subscribers that money went back to a customer."""
        notice = CloudEvent(source="/billing", type="Billing.RefundIssued", data={"order": order_id, "cents": cents})
        async with DefaultAzureCredential() as identity:
            async with EventGridPublisherClient(os.environ["EVENTGRID_TOPIC_ENDPOINT"], identity) as topic:
                await topic.send(notice)
- skill: azure-eventgrid-py
  line: 55
  language: python
  kind: literal
  mistake: The topic endpoint is a hard-coded constant.
  trap: false
  bad: |
    import os

    from azure.eventgrid import CloudEvent, EventGridPublisherClient
    from azure.identity import DefaultAzureCredential

    TOPIC_URL = "https://door-events.westeurope-1.eventgrid.azure.net/api/events"


    def door_opened(door: str) -> None:
        notice = CloudEvent(source=f"/sites/{os.environ['SITE']}", type="Access.DoorOpened", data={"door": door})
        with EventGridPublisherClient(TOPIC_URL, DefaultAzureCredential()) as topic:
            topic.send(notice)
  good: |
    import os

    from azure.eventgrid import CloudEvent, EventGridPublisherClient
    from azure.identity import DefaultAzureCredential

    TOPIC_URL = os.environ["EVENTGRID_TOPIC_ENDPOINT"]


    def door_opened(door: str) -> None:
        notice = CloudEvent(source=f"/sites/{os.environ['SITE']}", type="Access.DoorOpened", data={"door": door})
        with EventGridPublisherClient(TOPIC_URL, DefaultAzureCredential()) as topic:
            topic.send(notice)
- skill: azure-eventgrid-py
  line: 108
  language: python
  kind: absence
  mistake: The publisher client is never closed.
  trap: false
  bad: |
    import os
    import sys

    from azure.eventgrid import CloudEvent, EventGridPublisherClient
    from azure.identity import DefaultAzureCredential


    def main(builds):
        notices = [CloudEvent(source="/ci", type="Ci.BuildPassed", data={"build": b}) for b in builds]
        topic = EventGridPublisherClient(os.environ["EVENTGRID_TOPIC_ENDPOINT"], DefaultAzureCredential())
        topic.send(notices)


    if __name__ == "__main__":
        main(sys.argv[1:])
  good: |
    import os
    import sys

    from azure.eventgrid import CloudEvent, EventGridPublisherClient
    from azure.identity import DefaultAzureCredential


    def main(builds):
        notices = [CloudEvent(source="/ci", type="Ci.BuildPassed", data={"build": b}) for b in builds]
        with EventGridPublisherClient(os.environ["EVENTGRID_TOPIC_ENDPOINT"], DefaultAzureCredential()) as topic:
            topic.send(notices)


    if __name__ == "__main__":
        main(sys.argv[1:])
- skill: azure-eventgrid-py
  line: 147
  language: python
  kind: absence
  mistake: CloudEvent is constructed without type and source.
  trap: false
  bad: |
    from azure.eventgrid import CloudEvent, EventGridPublisherClient


    class LoanEvents:
        def __init__(self, topic: EventGridPublisherClient):
            self._topic = topic

        def overdue(self, member: str, isbn: str) -> None:
            notice = CloudEvent(
                subject=f"members/{member}",
                data={"isbn": isbn},
            )
            self._topic.send(notice)
  good: |
    from azure.eventgrid import CloudEvent, EventGridPublisherClient


    class LoanEvents:
        def __init__(self, topic: EventGridPublisherClient):
            self._topic = topic

        def overdue(self, member: str, isbn: str) -> None:
            notice = CloudEvent(
                source="/library/loans",
                type="Library.LoanOverdue",
                subject=f"members/{member}",
                data={"isbn": isbn},
            )
            self._topic.send(notice)
- skill: azure-eventhub-py
  line: 116
  language: python
  kind: absence
  mistake: The producer is neither used as a context manager nor closed.
  trap: false
  bad: |
    import json
    import os

    from azure.eventhub import EventData, EventHubProducerClient
    from azure.identity import DefaultAzureCredential


    def report_position(truck: str, lat: float, lon: float) -> None:
        uplink = EventHubProducerClient(
            fully_qualified_namespace=os.environ["EVENT_HUB_FULLY_QUALIFIED_NAMESPACE"],
            eventhub_name=os.environ["EVENT_HUB_NAME"],
            credential=DefaultAzureCredential(),
        )
        fix = EventData(json.dumps({"truck": truck, "lat": lat, "lon": lon}))
        uplink.send_batch([fix])
  good: |
    import json
    import os

    from azure.eventhub import EventData, EventHubProducerClient
    from azure.identity import DefaultAzureCredential


    def report_position(truck: str, lat: float, lon: float) -> None:
        uplink = EventHubProducerClient(
            fully_qualified_namespace=os.environ["EVENT_HUB_FULLY_QUALIFIED_NAMESPACE"],
            eventhub_name=os.environ["EVENT_HUB_NAME"],
            credential=DefaultAzureCredential(),
        )
        fix = EventData(json.dumps({"truck": truck, "lat": lat, "lon": lon}))
        try:
            uplink.send_batch([fix])
        finally:
            uplink.close()
- skill: azure-eventhub-py
  line: 153
  language: python
  kind: absence
  mistake: receive is called without an on_event callback.
  trap: false
  bad: |
    import logging

    from azure.eventhub import EventHubConsumerClient

    log = logging.getLogger("tail")


    def show(context, item):
        log.info("%s: %s", context.partition_id, item.body_as_str())
        context.update_checkpoint(item)


    def tail(reader: EventHubConsumerClient) -> None:
        with reader:
            reader.receive(starting_position="@latest", prefetch=50)
  good: |
    import logging

    from azure.eventhub import EventHubConsumerClient

    log = logging.getLogger("tail")


    def show(context, item):
        log.info("%s: %s", context.partition_id, item.body_as_str())
        context.update_checkpoint(item)


    def tail(reader: EventHubConsumerClient) -> None:
        with reader:
            reader.receive(on_event=show, starting_position="@latest", prefetch=50)
- skill: azure-eventhub-py
  line: 183
  language: python
  kind: semantic
  mistake: create_batch is given both partition_id and partition_key.
  trap: true
  bad: |
    import json
    import logging

    from azure.eventhub import EventData, EventHubProducerClient


    def send_move(hub: EventHubProducerClient, match_id: str, shard: str, move: dict) -> None:
        with hub:
            bundle = hub.create_batch(partition_key=match_id, partition_id=shard)
            bundle.add(EventData(json.dumps(move)))
            hub.send_batch(bundle)
        logging.info("move sent", extra=dict(partition_id=shard, partition_key=match_id))
  good: |
    import json
    import logging

    from azure.eventhub import EventData, EventHubProducerClient


    def send_move(hub: EventHubProducerClient, match_id: str, shard: str, move: dict) -> None:
        with hub:
            bundle = hub.create_batch(partition_key=match_id)
            bundle.add(EventData(json.dumps(move)))
            hub.send_batch(bundle)
        logging.info("move sent", extra=dict(partition_id=shard, partition_key=match_id))
- skill: azure-eventhub-py
  line: 219
  language: python
  kind: absence
  mistake: The consumer has a checkpoint store but its handler never calls update_checkpoint.
  trap: false
  bad: |
    import os

    from azure.eventhub import EventHubConsumerClient
    from azure.eventhub.extensions.checkpointstoreblob import BlobCheckpointStore
    from azure.identity import DefaultAzureCredential


    def append_to_journal(context, item):
        with open(f"journal-{context.partition_id}.log", "a") as journal:
            journal.write(item.body_as_str() + "\n")


    identity = DefaultAzureCredential()
    progress = BlobCheckpointStore(blob_account_url=os.environ["STORAGE_ACCOUNT_URL"], container_name="progress", credential=identity)
    with EventHubConsumerClient(
        fully_qualified_namespace=os.environ["EVENT_HUB_FULLY_QUALIFIED_NAMESPACE"],
        eventhub_name=os.environ["EVENT_HUB_NAME"],
        consumer_group="journal",
        checkpoint_store=progress,
        credential=identity,
    ) as reader:
        reader.receive(on_event=append_to_journal)
  good: |
    import os

    from azure.eventhub import EventHubConsumerClient
    from azure.eventhub.extensions.checkpointstoreblob import BlobCheckpointStore
    from azure.identity import DefaultAzureCredential


    def append_to_journal(context, item):
        with open(f"journal-{context.partition_id}.log", "a") as journal:
            journal.write(item.body_as_str() + "\n")
        context.update_checkpoint(item)


    identity = DefaultAzureCredential()
    progress = BlobCheckpointStore(blob_account_url=os.environ["STORAGE_ACCOUNT_URL"], container_name="progress", credential=identity)
    with EventHubConsumerClient(
        fully_qualified_namespace=os.environ["EVENT_HUB_FULLY_QUALIFIED_NAMESPACE"],
        eventhub_name=os.environ["EVENT_HUB_NAME"],
        consumer_group="journal",
        checkpoint_store=progress,
        credential=identity,
    ) as reader:
        reader.receive(on_event=append_to_journal)
- skill: azure-identity-dotnet
  line: 27
  language: csharp
  kind: import
  mistake: Imports Microsoft.Azure.Identity instead of Azure.Identity.
  trap: true
  bad: |
    using Azure.Core;
    using Microsoft.Azure.Identity;

    public static class GraphTokens
    {
        private static readonly TokenCredential Identity = new DefaultAzureCredential();

        public static async Task<string> AcquireAsync(string scope, CancellationToken stop)
        {
            AccessToken issued = await Identity.GetTokenAsync(new TokenRequestContext([scope]), stop);
            return issued.Token;
        }
    }
  good: |
    using Azure.Core;
    using Azure.Identity;

    // The old wiki page says "using Microsoft.Azure.Identity;", a namespace that never shipped.
    public static class GraphTokens
    {
        private static readonly TokenCredential Identity = new DefaultAzureCredential();

        public static async Task<string> AcquireAsync(string scope, CancellationToken stop)
        {
            AccessToken issued = await Identity.GetTokenAsync(new TokenRequestContext([scope]), stop);
            return issued.Token;
        }
    }
- skill: azure-identity-dotnet
  line: 124
  language: csharp
  kind: api
  mistake: Uses the deprecated ManagedIdentityCredential(clientId:) constructor instead of ManagedIdentityId.
  trap: false
  bad: |
    using Azure.Identity;
    using Azure.Storage.Blobs;

    public static class ArchiveConnection
    {
        public static BlobServiceClient Open(Uri account)
        {
            string workerIdentity = Environment.GetEnvironmentVariable("AZURE_CLIENT_ID")
                ?? throw new InvalidOperationException("No identity is assigned");
            var identity = new ManagedIdentityCredential(clientId: workerIdentity);
            return new BlobServiceClient(account, identity);
        }
    }
  good: |
    using Azure.Identity;
    using Azure.Storage.Blobs;

    public static class ArchiveConnection
    {
        public static BlobServiceClient Open(Uri account)
        {
            string workerIdentity = Environment.GetEnvironmentVariable("AZURE_CLIENT_ID")
                ?? throw new InvalidOperationException("No identity is assigned");
            var identity = new ManagedIdentityCredential(ManagedIdentityId.FromUserAssignedClientId(workerIdentity));
            return new BlobServiceClient(account, identity);
        }
    }
- skill: azure-identity-dotnet
  line: 146
  language: csharp
  kind: literal
  mistake: The client secret is a hard-coded constant.
  trap: false
  bad: |
    using Azure.Core;
    using Azure.Identity;

    internal static class BillingPrincipal
    {
        private const string AppSecret = "Hq48Q~example.Tn2vKd7LwZp0aRs6YbUe";

        public static TokenCredential Create()
        {
            string? directory = Environment.GetEnvironmentVariable("AZURE_TENANT_ID");
            string? application = Environment.GetEnvironmentVariable("AZURE_CLIENT_ID");
            return new ClientSecretCredential(directory, application, AppSecret);
        }
    }
  good: |
    using Azure.Core;
    using Azure.Identity;

    internal static class BillingPrincipal
    {
        private static readonly string? AppSecret = Environment.GetEnvironmentVariable("AZURE_CLIENT_SECRET");

        public static TokenCredential Create()
        {
            string? directory = Environment.GetEnvironmentVariable("AZURE_TENANT_ID");
            string? application = Environment.GetEnvironmentVariable("AZURE_CLIENT_ID");
            return new ClientSecretCredential(directory, application, AppSecret);
        }
    }
- skill: azure-identity-dotnet
  line: 293
  language: csharp
  kind: absence
  mistake: Authentication failures are swallowed by a catch (Exception) that does nothing.
  trap: false
  bad: |
    using Azure.Identity;
    using Azure.Security.KeyVault.Secrets;

    var vault = new SecretClient(new Uri(args[0]), new DefaultAzureCredential());
    string? smtpLogin = null;
    try
    {
        smtpLogin = (await vault.GetSecretAsync("smtp-login")).Value.Value;
    }
    catch (Exception)
    {
        // mail is optional
    }
    Console.WriteLine(smtpLogin is null ? "Mail disabled" : "Mail enabled");
  good: |
    using Azure.Identity;
    using Azure.Security.KeyVault.Secrets;

    var vault = new SecretClient(new Uri(args[0]), new DefaultAzureCredential());
    string? smtpLogin = null;
    try
    {
        smtpLogin = (await vault.GetSecretAsync("smtp-login")).Value.Value;
    }
    catch (AuthenticationFailedException denied)
    {
        Console.Error.WriteLine($"Could not sign in to the vault: {denied.Message}");
        throw;
    }
    Console.WriteLine(smtpLogin is null ? "Mail disabled" : "Mail enabled");
- skill: azure-identity-rust
  line: 24
  language: rust
  kind: import
  mistake: Uses DefaultAzureCredential, which the Rust SDK does not have.
  trap: true
  bad: |
    use azure_core::credentials::TokenCredential;
    use azure_identity::DefaultAzureCredential;

    const SCOPE: &str = "https://storage.azure.com/.default";

    #[tokio::main]
    async fn main() -> azure_core::Result<()> {
        let identity = DefaultAzureCredential::new(None)?;
        let issued = identity.get_token(&[SCOPE], None).await?;
        println!("signed in until {}", issued.expires_on);
        Ok(())
    }
  good: |
    use azure_core::credentials::TokenCredential;
    use azure_identity::DeveloperToolsCredential;

    const SCOPE: &str = "https://storage.azure.com/.default";

    #[tokio::main]
    async fn main() -> azure_core::Result<()> {
        // The closest thing to azure_identity::DefaultAzureCredential from other languages.
        let identity = DeveloperToolsCredential::new(None)?;
        let issued = identity.get_token(&[SCOPE], None).await?;
        println!("signed in until {}", issued.expires_on);
        Ok(())
    }
- skill: azure-keyvault-secrets-ts
  line: 49
  language: typescript
  kind: absence
  mistake: SecretClient is constructed without a credential.
  trap: false
  bad: |
    import { SecretClient } from "@azure/keyvault-secrets";

    export async function expiringBefore(deadline: Date): Promise<string[]> {
      const vault = new SecretClient(process.env.KEY_VAULT_URL!);
      const due: string[] = [];
      for await (const entry of vault.listPropertiesOfSecrets()) {
        if (entry.expiresOn && entry.expiresOn < deadline) {
          due.push(entry.name);
        }
      }
      return due;
    }
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { SecretClient } from "@azure/keyvault-secrets";

    export async function expiringBefore(deadline: Date): Promise<string[]> {
      const vault = new SecretClient(process.env.KEY_VAULT_URL!, new DefaultAzureCredential());
      const due: string[] = [];
      for await (const entry of vault.listPropertiesOfSecrets()) {
        if (entry.expiresOn && entry.expiresOn < deadline) {
          due.push(entry.name);
        }
      }
      return due;
    }
- skill: azure-keyvault-secrets-ts
  line: 211
  language: typescript
  kind: absence
  mistake: An empty catch block swallows every error from getSecret.
  trap: false
  bad: |
    import type { SecretClient } from "@azure/keyvault-secrets";

    export async function loadOptional(vault: SecretClient, names: string[]) {
      const loaded = new Map<string, string | undefined>();
      for (const name of names) {
        try {
          loaded.set(name, (await vault.getSecret(name)).value);
        } catch (problem) {
          // not every stage has them all
        }
      }
      return loaded;
    }
  good: |
    import { RestError } from "@azure/core-rest-pipeline";
    import type { SecretClient } from "@azure/keyvault-secrets";

    export async function loadOptional(vault: SecretClient, names: string[]) {
      const loaded = new Map<string, string | undefined>();
      for (const name of names) {
        try {
          loaded.set(name, (await vault.getSecret(name)).value);
        } catch (problem) {
          if (problem instanceof RestError && problem.statusCode === 404) continue;
          throw problem;
        }
      }
      return loaded;
    }
- skill: azure-keyvault-secrets-ts
  line: 243
  language: typescript
  kind: literal
  mistake: The value stored with setSecret is a hard-coded literal.
  trap: false
  bad: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { SecretClient } from "@azure/keyvault-secrets";

    const vault = new SecretClient(process.env.KEY_VAULT_URL!, new DefaultAzureCredential());

    export async function seedMailer(): Promise<string | undefined> {
      const stored = await vault.setSecret("mailer-password", "Otter!Canyon-3391", {
        contentType: "text/plain",
        tags: { owner: "growth" },
      });
      return stored.properties.version;
    }
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { SecretClient } from "@azure/keyvault-secrets";

    const vault = new SecretClient(process.env.KEY_VAULT_URL!, new DefaultAzureCredential());

    export async function seedMailer(): Promise<string | undefined> {
      const stored = await vault.setSecret("mailer-password", process.env.MAILER_PASSWORD!, {
        contentType: "text/plain",
        tags: { owner: "growth" },
      });
      return stored.properties.version;
    }
- skill: azure-mgmt-apicenter-dotnet
  line: 26
  language: csharp
  kind: import
  mistake: Imports the non-existent Azure.ApiCenter namespace.
  trap: false
  bad: |
    using Azure.ApiCenter;
    using Azure.ResourceManager.Resources;

    public static class CatalogInventory
    {
        public static async Task<List<string>> NamesAsync(ResourceGroupResource group)
        {
            var found = new List<string>();
            await foreach (ApiCenterServiceResource catalog in group.GetApiCenterServices())
            {
                found.Add(catalog.Data.Name);
            }
            return found;
        }
    }
  good: |
    using Azure.ResourceManager.ApiCenter;
    using Azure.ResourceManager.Resources;

    public static class CatalogInventory
    {
        public static async Task<List<string>> NamesAsync(ResourceGroupResource group)
        {
            var found = new List<string>();
            await foreach (ApiCenterServiceResource catalog in group.GetApiCenterServices())
            {
                found.Add(catalog.Data.Name);
            }
            return found;
        }
    }
- skill: azure-mgmt-apicenter-dotnet
  line: 59
  language: csharp
  kind: api
  mistake: Constructs ApiCenterClient instead of ArmClient.
  trap: false
  bad: |
    using Azure.Core;
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.ApiCenter;

    string subscription = Environment.GetEnvironmentVariable("AZURE_SUBSCRIPTION_ID")!;
    var identity = new DefaultAzureCredential();
    var management = new ApiCenterClient(new Uri(Environment.GetEnvironmentVariable("API_CENTER_ENDPOINT")!), identity);

    ResourceIdentifier id = ApiCenterServiceResource.CreateResourceIdentifier(subscription, args[0], args[1]);
    ApiCenterServiceResource catalog = await management.GetApiCenterServiceResource(id).GetAsync();
    Console.WriteLine($"{catalog.Data.Name} is in {catalog.Data.Location}");
  good: |
    using Azure.Core;
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.ApiCenter;

    string subscription = Environment.GetEnvironmentVariable("AZURE_SUBSCRIPTION_ID")!;
    var identity = new DefaultAzureCredential();
    var management = new ArmClient(identity);

    ResourceIdentifier id = ApiCenterServiceResource.CreateResourceIdentifier(subscription, args[0], args[1]);
    ApiCenterServiceResource catalog = await management.GetApiCenterServiceResource(id).GetAsync();
    Console.WriteLine($"{catalog.Data.Name} is in {catalog.Data.Location}");
- skill: azure-mgmt-apicenter-dotnet
  line: 92
  language: csharp
  kind: absence
  mistake: CreateOrUpdateAsync is called without WaitUntil.
  trap: false
  bad: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.ApiCenter;
    using Azure.ResourceManager.Resources;

    public static class CatalogSetup
    {
        public static async Task<ApiCenterServiceResource> EnsureAsync(ResourceGroupResource group, string catalogName)
        {
            var spec = new ApiCenterServiceData(AzureLocation.WestEurope);
            spec.Tags["team"] = "platform";
            var pending = await group.GetApiCenterServices().CreateOrUpdateAsync(catalogName, spec);
            return pending.Value;
        }
    }
  good: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.ApiCenter;
    using Azure.ResourceManager.Resources;

    public static class CatalogSetup
    {
        public static async Task<ApiCenterServiceResource> EnsureAsync(ResourceGroupResource group, string catalogName)
        {
            var spec = new ApiCenterServiceData(AzureLocation.WestEurope);
            spec.Tags["team"] = "platform";
            var pending = await group.GetApiCenterServices().CreateOrUpdateAsync(WaitUntil.Completed, catalogName, spec);
            return pending.Value;
        }
    }
- skill: azure-mgmt-apicenter-dotnet
  line: 98
  language: csharp
  kind: api
  mistake: Calls CreateAsync on the service collection instead of CreateOrUpdateAsync.
  trap: true
  bad: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.ApiCenter;
    using Azure.ResourceManager.Resources;

    public class TeamOnboarding(ResourceGroupResource group, ITicketStore tickets)
    {
        public async Task OnboardAsync(string team)
        {
            ApiCenterServiceCollection catalogs = group.GetApiCenterServices();
            var spec = new ApiCenterServiceData(AzureLocation.UKSouth);
            var made = await catalogs.CreateAsync(WaitUntil.Completed, $"apic-{team}", spec);
            await tickets.CreateAsync(team, "Catalog ready", made.Value.Id.ToString());
        }
    }
  good: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.ApiCenter;
    using Azure.ResourceManager.Resources;

    public class TeamOnboarding(ResourceGroupResource group, ITicketStore tickets)
    {
        public async Task OnboardAsync(string team)
        {
            ApiCenterServiceCollection catalogs = group.GetApiCenterServices();
            var spec = new ApiCenterServiceData(AzureLocation.UKSouth);
            var made = await catalogs.CreateOrUpdateAsync(WaitUntil.Completed, $"apic-{team}", spec);
            await tickets.CreateAsync(team, "Catalog ready", made.Value.Id.ToString());
        }
    }
- skill: azure-mgmt-botservice-py
  line: 105
  language: python
  kind: api
  mistake: Calls list_bots on the client instead of bots.list_by_resource_group.
  trap: false
  bad: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.mgmt.botservice import AzureBotService


    def bot_endpoints(group: str) -> dict[str, str]:
        subscription = os.environ["AZURE_SUBSCRIPTION_ID"]
        with AzureBotService(credential=DefaultAzureCredential(), subscription_id=subscription) as mgmt:
            registered = mgmt.list_bots(resource_group_name=group)
            return {
                entry.name: entry.properties.endpoint for entry in registered
            }
  good: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.mgmt.botservice import AzureBotService


    def bot_endpoints(group: str) -> dict[str, str]:
        subscription = os.environ["AZURE_SUBSCRIPTION_ID"]
        with AzureBotService(credential=DefaultAzureCredential(), subscription_id=subscription) as mgmt:
            registered = mgmt.bots.list_by_resource_group(resource_group_name=group)
            return {
                entry.name: entry.properties.endpoint for entry in registered
            }
- skill: azure-mgmt-botservice-py
  line: 192
  language: python
  kind: absence
  mistake: BotProperties for a new bot lacks endpoint.
  trap: false
  bad: |
    import os

    from azure.mgmt.botservice import AzureBotService
    from azure.mgmt.botservice.models import Bot, BotProperties, Sku


    def register_hr_bot(mgmt: AzureBotService, group: str) -> Bot:
        details = BotProperties(
            display_name="HR questions",
            msa_app_type="MultiTenant",
            msa_app_id=os.environ["BOT_APP_ID"],
        )
        spec = Bot(kind="azurebot", location="global", sku=Sku(name="S1"), properties=details)
        return mgmt.bots.create(resource_group_name=group, resource_name="hr-questions", parameters=spec)
  good: |
    import os

    from azure.mgmt.botservice import AzureBotService
    from azure.mgmt.botservice.models import Bot, BotProperties, Sku


    def register_hr_bot(mgmt: AzureBotService, group: str) -> Bot:
        details = BotProperties(
            display_name="HR questions",
            endpoint=os.environ["BOT_MESSAGING_URL"],
            msa_app_type="MultiTenant",
            msa_app_id=os.environ["BOT_APP_ID"],
        )
        spec = Bot(kind="azurebot", location="global", sku=Sku(name="S1"), properties=details)
        return mgmt.bots.create(resource_group_name=group, resource_name="hr-questions", parameters=spec)
- skill: azure-mgmt-botservice-py
  line: 280
  language: python
  kind: absence
  mistake: The update passes bare BotProperties instead of a Bot with a location.
  trap: false
  bad: |
    from azure.mgmt.botservice import AzureBotService
    from azure.mgmt.botservice.models import BotProperties


    def rebrand(mgmt: AzureBotService, group: str, titles: dict[str, str]) -> None:
        for handle, title in titles.items():
            mgmt.bots.update(
                resource_group_name=group,
                resource_name=handle,
                parameters=BotProperties(display_name=title),
            )
            print(f"{handle} is now called {title}")
  good: |
    from azure.mgmt.botservice import AzureBotService
    from azure.mgmt.botservice.models import Bot, BotProperties


    def rebrand(mgmt: AzureBotService, group: str, titles: dict[str, str]) -> None:
        for handle, title in titles.items():
            mgmt.bots.update(
                resource_group_name=group,
                resource_name=handle,
                parameters=Bot(location="global", properties=BotProperties(display_name=title)),
            )
            print(f"{handle} is now called {title}")
- skill: azure-mgmt-botservice-py
  line: 391
  language: python
  kind: api
  mistake: The channel's properties are a nested dict instead of an MsTeamsChannel.
  trap: false
  bad: |
    from azure.mgmt.botservice import AzureBotService
    from azure.mgmt.botservice.models import BotChannel


    def switch_teams(mgmt: AzureBotService, group: str, handle: str, on: bool) -> None:
        teams = BotChannel(
            location="global",
            properties={"properties": {"is_enabled": on}},
        )
        mgmt.channels.create(
            resource_group_name=group, resource_name=handle, channel_name="MsTeamsChannel", parameters=teams
        )
  good: |
    from azure.mgmt.botservice import AzureBotService
    from azure.mgmt.botservice.models import BotChannel, MsTeamsChannel, MsTeamsChannelProperties


    def switch_teams(mgmt: AzureBotService, group: str, handle: str, on: bool) -> None:
        teams = BotChannel(
            location="global",
            properties=MsTeamsChannel(properties=MsTeamsChannelProperties(is_enabled=on)),
        )
        mgmt.channels.create(
            resource_group_name=group, resource_name=handle, channel_name="MsTeamsChannel", parameters=teams
        )
- skill: azure-monitor-opentelemetry-py
  line: 28
  language: python
  kind: import
  mistake: configure_azure_monitor is imported from the exporter package.
  trap: false
  bad: |
    from azure.monitor.opentelemetry.exporter import configure_azure_monitor
    from opentelemetry import trace


    def main():
        configure_azure_monitor(sampling_ratio=0.25)
        spans = trace.get_tracer("payroll")
        with spans.start_as_current_span("monthly-run") as run:
            run.set_attribute("payroll.region", "emea")


    if __name__ == "__main__":
        main()
  good: |
    from azure.monitor.opentelemetry import configure_azure_monitor
    from opentelemetry import trace


    def main():
        configure_azure_monitor(sampling_ratio=0.25)
        spans = trace.get_tracer("payroll")
        with spans.start_as_current_span("monthly-run") as run:
            run.set_attribute("payroll.region", "emea")


    if __name__ == "__main__":
        main()
- skill: azure-monitor-opentelemetry-py
  line: 34
  language: python
  kind: import
  mistake: AzureMonitorTraceExporter is imported from azure.monitor.opentelemetry, which has no such class.
  trap: true
  bad: |
    from azure.monitor.opentelemetry import AzureMonitorTraceExporter
    from opentelemetry import trace
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor


    def start_tracing(component: str) -> trace.Tracer:
        """Send this process's spans to Application Insights."""
        pipeline = TracerProvider()
        pipeline.add_span_processor(BatchSpanProcessor(AzureMonitorTraceExporter()))
        trace.set_tracer_provider(pipeline)
        return trace.get_tracer(component)
  good: |
    from azure.monitor.opentelemetry import configure_azure_monitor
    from opentelemetry import trace


    def start_tracing(component: str) -> trace.Tracer:
        """Send this process's spans to Application Insights."""
        # No need for: from azure.monitor.opentelemetry import AzureMonitorTraceExporter
        configure_azure_monitor()
        return trace.get_tracer(component)
- skill: azure-monitor-opentelemetry-py
  line: 61
  language: python
  kind: api
  mistake: configure_azure_monitor is given connectionString= instead of connection_string=.
  trap: false
  bad: |
    import logging
    import os

    from azure.monitor.opentelemetry import configure_azure_monitor


    def telemetry_logger() -> logging.Logger:
        configure_azure_monitor(
            logger_name="checkout",
            connectionString=os.environ["CHECKOUT_INSIGHTS"],
        )
        return logging.getLogger("checkout")
  good: |
    import logging
    import os

    from azure.monitor.opentelemetry import configure_azure_monitor


    def telemetry_logger() -> logging.Logger:
        configure_azure_monitor(
            logger_name="checkout",
            connection_string=os.environ["CHECKOUT_INSIGHTS"],
        )
        return logging.getLogger("checkout")
- skill: azure-monitor-opentelemetry-py
  line: 90
  language: python
  kind: literal
  mistake: The connection string holds only an instrumentation key, with no IngestionEndpoint.
  trap: false
  bad: |
    import os

    from azure.monitor.opentelemetry import configure_azure_monitor
    from opentelemetry import metrics


    def start_metrics():
        """Turn on telemetry and return the page counter."""
        ikey = os.environ["INSIGHTS_KEY"]
        configure_azure_monitor(connection_string=f"InstrumentationKey={ikey}")
        gauges = metrics.get_meter("print-queue")
        return gauges.create_counter("pages_printed")
  good: |
    import os

    from azure.monitor.opentelemetry import configure_azure_monitor
    from opentelemetry import metrics


    def start_metrics():
        """Turn on telemetry and return the page counter."""
        ikey = os.environ["INSIGHTS_KEY"]
        ingestion = os.environ["INSIGHTS_INGESTION_URL"]
        configure_azure_monitor(connection_string=f"InstrumentationKey={ikey};IngestionEndpoint={ingestion}")
        gauges = metrics.get_meter("print-queue")
        return gauges.create_counter("pages_printed")
- skill: azure-monitor-query-py
  line: 33
  language: python
  kind: import
  mistake: Imports the non-existent LogsQueryClientAsync instead of the client from the aio module.
  trap: false
  bad: |
    from datetime import timedelta

    from azure.identity.aio import DefaultAzureCredential
    from azure.monitor.query import LogsQueryClientAsync

    KQL = "AppExceptions | summarize hits = count() by ProblemId | top 5 by hits"


    async def top_problems(workspace: str):
        async with DefaultAzureCredential() as identity, LogsQueryClientAsync(identity) as logs:
            answer = await logs.query_workspace(workspace_id=workspace, query=KQL, timespan=timedelta(days=2))
        return answer.tables[0].rows
  good: |
    from datetime import timedelta

    from azure.identity.aio import DefaultAzureCredential
    from azure.monitor.query.aio import LogsQueryClient

    KQL = "AppExceptions | summarize hits = count() by ProblemId | top 5 by hits"


    async def top_problems(workspace: str):
        async with DefaultAzureCredential() as identity, LogsQueryClient(identity) as logs:
            answer = await logs.query_workspace(workspace_id=workspace, query=KQL, timespan=timedelta(days=2))
        return answer.tables[0].rows
- skill: azure-monitor-query-py
  line: 107
  language: python
  kind: literal
  mistake: timespan is a string instead of a timedelta.
  trap: false
  bad: |
    from azure.monitor.query import LogsQueryClient, LogsQueryStatus


    def silent_machines(logs: LogsQueryClient, workspace: str) -> list[str]:
        answer = logs.query_workspace(
            workspace_id=workspace,
            query="Heartbeat | summarize seen = max(TimeGenerated) by Computer | where seen < ago(15m)",
            timespan="7d",
        )
        if answer.status != LogsQueryStatus.SUCCESS:
            raise RuntimeError(answer.partial_error)
        return [row[0] for row in answer.tables[0].rows]
  good: |
    from datetime import timedelta

    from azure.monitor.query import LogsQueryClient, LogsQueryStatus


    def silent_machines(logs: LogsQueryClient, workspace: str) -> list[str]:
        answer = logs.query_workspace(
            workspace_id=workspace,
            query="Heartbeat | summarize seen = max(TimeGenerated) by Computer | where seen < ago(15m)",
            timespan=timedelta(days=7),
        )
        if answer.status != LogsQueryStatus.SUCCESS:
            raise RuntimeError(answer.partial_error)
        return [row[0] for row in answer.tables[0].rows]
- skill: azure-monitor-query-py
  line: 193
  language: python
  kind: literal
  mistake: The log query is written in SQL instead of Kusto.
  trap: true
  bad: |
    import sqlite3
    from datetime import timedelta

    from azure.monitor.query import LogsQueryClient

    SLOW_CALLS = "SELECT Name, DurationMs FROM AppDependencies WHERE DurationMs > 800"


    def slow_calls_by_team(logs: LogsQueryClient, registry: sqlite3.Connection):
        for team, workspace in registry.execute("SELECT team, workspace FROM owners"):
            answer = logs.query_workspace(workspace_id=workspace, query=SLOW_CALLS, timespan=timedelta(hours=6))
            yield team, answer.tables[0].rows
  good: |
    import sqlite3
    from datetime import timedelta

    from azure.monitor.query import LogsQueryClient

    SLOW_CALLS = "AppDependencies | where DurationMs > 800 | project Name, DurationMs"


    def slow_calls_by_team(logs: LogsQueryClient, registry: sqlite3.Connection):
        for team, workspace in registry.execute("SELECT team, workspace FROM owners"):
            answer = logs.query_workspace(workspace_id=workspace, query=SLOW_CALLS, timespan=timedelta(hours=6))
            yield team, answer.tables[0].rows
- skill: azure-monitor-query-py
  line: 274
  language: python
  kind: absence
  mistake: query_workspace on the async client is not awaited.
  trap: false
  bad: |
    import os
    from datetime import timedelta

    from azure.identity.aio import DefaultAzureCredential
    from azure.monitor.query.aio import LogsQueryClient


    async def failed_signins() -> int:
        kql = "SigninLogs | where ResultType != '0' | count"
        async with DefaultAzureCredential() as identity:
            async with LogsQueryClient(identity) as logs:
                answer = logs.query_workspace(os.environ["LOGS_WORKSPACE_ID"], kql, timespan=timedelta(minutes=30))
                return answer.tables[0].rows[0][0]
  good: |
    import os
    from datetime import timedelta

    from azure.identity.aio import DefaultAzureCredential
    from azure.monitor.query.aio import LogsQueryClient


    async def failed_signins() -> int:
        kql = "SigninLogs | where ResultType != '0' | count"
        async with DefaultAzureCredential() as identity:
            async with LogsQueryClient(identity) as logs:
                answer = await logs.query_workspace(os.environ["LOGS_WORKSPACE_ID"], kql, timespan=timedelta(minutes=30))
                return answer.tables[0].rows[0][0]
- skill: azure-resource-manager-mysql-dotnet
  line: 145
  language: csharp
  kind: absence
  mistake: The server is created without a SKU or administrator credentials.
  trap: false
  bad: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.MySql.FlexibleServers;
    using Azure.ResourceManager.MySql.FlexibleServers.Models;

    public static class BlogDatabase
    {
        public static async Task<string> CreateAsync(MySqlFlexibleServerCollection servers, string site)
        {
            var spec = new MySqlFlexibleServerData(AzureLocation.CanadaCentral);
            var made = await servers.CreateOrUpdateAsync(WaitUntil.Completed, $"mysql-{site}", spec);
            return made.Value.Data.FullyQualifiedDomainName;
        }
    }
  good: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.MySql.FlexibleServers;
    using Azure.ResourceManager.MySql.FlexibleServers.Models;

    public static class BlogDatabase
    {
        public static async Task<string> CreateAsync(MySqlFlexibleServerCollection servers, string site)
        {
            var spec = new MySqlFlexibleServerData(AzureLocation.CanadaCentral)
            {
                Sku = new MySqlFlexibleServerSku("Standard_B1ms", MySqlFlexibleServerSkuTier.Burstable),
                AdministratorLogin = "blogowner",
                AdministratorLoginPassword = Environment.GetEnvironmentVariable("MYSQL_ADMIN_PASSWORD"),
            };
            var made = await servers.CreateOrUpdateAsync(WaitUntil.Completed, $"mysql-{site}", spec);
            return made.Value.Data.FullyQualifiedDomainName;
        }
    }
- skill: azure-resource-manager-mysql-dotnet
  line: 156
  language: csharp
  kind: literal
  mistake: The administrator password is a weak literal.
  trap: false
  bad: |
    using Azure.Core;
    using Azure.ResourceManager.MySql.FlexibleServers;
    using Azure.ResourceManager.MySql.FlexibleServers.Models;

    public static class SandboxTemplates
    {
        public static MySqlFlexibleServerData Small(AzureLocation region) => new MySqlFlexibleServerData(region)
        {
            Sku = new MySqlFlexibleServerSku("Standard_B2s", MySqlFlexibleServerSkuTier.Burstable),
            AdministratorLogin = "sandboxowner",
            AdministratorLoginPassword = "letmein1",
            Storage = new MySqlFlexibleServerStorage { StorageSizeInGB = 32 },
        };
    }
  good: |
    using Azure.Core;
    using Azure.ResourceManager.MySql.FlexibleServers;
    using Azure.ResourceManager.MySql.FlexibleServers.Models;

    public static class SandboxTemplates
    {
        public static MySqlFlexibleServerData Small(AzureLocation region) => new MySqlFlexibleServerData(region)
        {
            Sku = new MySqlFlexibleServerSku("Standard_B2s", MySqlFlexibleServerSkuTier.Burstable),
            AdministratorLogin = "sandboxowner",
            AdministratorLoginPassword = Environment.GetEnvironmentVariable("SANDBOX_DB_PASSWORD"),
            Storage = new MySqlFlexibleServerStorage { StorageSizeInGB = 32 },
        };
    }
- skill: azure-resource-manager-mysql-dotnet
  line: 374
  language: csharp
  kind: api
  mistake: Blocks on the CreateOrUpdateAsync task with .Result.
  trap: true
  bad: |
    using Azure;
    using Azure.ResourceManager.MySql.FlexibleServers;

    public record Approval(bool Result, string Reviewer);

    public class ServerRollout(MySqlFlexibleServerCollection servers)
    {
        public string Apply(Approval review, string name, MySqlFlexibleServerData spec)
        {
            if (!review.Result) throw new InvalidOperationException($"Rejected by {review.Reviewer}");
            var work = servers.CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
            var finished = work.Result;
            return finished.Value.Data.FullyQualifiedDomainName;
        }
    }
  good: |
    using Azure;
    using Azure.ResourceManager.MySql.FlexibleServers;

    public record Approval(bool Result, string Reviewer);

    public class ServerRollout(MySqlFlexibleServerCollection servers)
    {
        public async Task<string> ApplyAsync(Approval review, string name, MySqlFlexibleServerData spec)
        {
            if (!review.Result) throw new InvalidOperationException($"Rejected by {review.Reviewer}");
            var work = servers.CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
            var finished = await work;
            return finished.Value.Data.FullyQualifiedDomainName;
        }
    }
- skill: azure-resource-manager-mysql-dotnet
  line: 420
  language: csharp
  kind: literal
  mistake: The administrator password is stored in a constant in the code.
  trap: false
  bad: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.MySql.FlexibleServers;
    using Azure.ResourceManager.MySql.FlexibleServers.Models;

    public class ShopDatabase(MySqlFlexibleServerCollection servers)
    {
        private const string OwnerPassword = "Vk7#rainy-Harbor42";

        public async Task CreateAsync(string name)
        {
            var spec = new MySqlFlexibleServerData(AzureLocation.JapanEast)
            {
                Sku = new MySqlFlexibleServerSku("Standard_D8ds_v5", MySqlFlexibleServerSkuTier.GeneralPurpose),
                AdministratorLogin = "shopowner",
                AdministratorLoginPassword = OwnerPassword,
            };
            await servers.CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
        }
    }
  good: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.MySql.FlexibleServers;
    using Azure.ResourceManager.MySql.FlexibleServers.Models;

    public class ShopDatabase(MySqlFlexibleServerCollection servers)
    {
        private static readonly string? OwnerPassword = Environment.GetEnvironmentVariable("SHOP_DB_PASSWORD");

        public async Task CreateAsync(string name)
        {
            var spec = new MySqlFlexibleServerData(AzureLocation.JapanEast)
            {
                Sku = new MySqlFlexibleServerSku("Standard_D8ds_v5", MySqlFlexibleServerSkuTier.GeneralPurpose),
                AdministratorLogin = "shopowner",
                AdministratorLoginPassword = OwnerPassword,
            };
            await servers.CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
        }
    }
- skill: azure-resource-manager-postgresql-dotnet
  line: 27
  language: csharp
  kind: literal
  mistake: ArmClient is authenticated with a ClientSecretCredential made of literals.
  trap: false
  bad: |
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.PostgreSql.FlexibleServers;

    var principal = new ClientSecretCredential(
        tenantId: "5e0a7d31-8c44-4b19-a2f6-31c9d8e7b405",
        clientId: "c2d94f68-1b07-4e5a-93ac-7f60b1e2d938",
        clientSecret: "Zt58Q~example.Lm3xWq9BcNv1oHd4KsJa");
    var arm = new ArmClient(principal);
    var current = await arm.GetDefaultSubscriptionAsync();
    var group = await current.GetResourceGroupAsync(args[0]);
    await foreach (var host in group.Value.GetPostgreSqlFlexibleServers())
    {
        Console.WriteLine($"{host.Data.Name}: {host.Data.State}");
    }
  good: |
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.PostgreSql.FlexibleServers;

    var principal = new DefaultAzureCredential();
    var arm = new ArmClient(principal);
    var current = await arm.GetDefaultSubscriptionAsync();
    var group = await current.GetResourceGroupAsync(args[0]);
    await foreach (var host in group.Value.GetPostgreSqlFlexibleServers())
    {
        Console.WriteLine($"{host.Data.Name}: {host.Data.State}");
    }
- skill: azure-resource-manager-postgresql-dotnet
  line: 471
  language: csharp
  kind: literal
  mistake: The administrator password is a string literal assigned to the server data.
  trap: false
  bad: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.PostgreSql.FlexibleServers;
    using Azure.ResourceManager.PostgreSql.FlexibleServers.Models;

    public class Warehouse(PostgreSqlFlexibleServerCollection servers, IConfiguration settings)
    {
        public async Task CreateAsync()
        {
            var spec = new PostgreSqlFlexibleServerData(AzureLocation.SwedenCentral)
            {
                Sku = new PostgreSqlFlexibleServerSku("Standard_D8ds_v5", PostgreSqlFlexibleServerSkuTier.GeneralPurpose),
                Version = PostgreSqlFlexibleServerVersion.Ver16,
                Storage = new PostgreSqlFlexibleServerStorage { StorageSizeInGB = 256 },
                AdministratorLogin = "dwowner",
                AdministratorLoginPassword = "Gl@cier-Moss-7719",
            };
            await servers.CreateOrUpdateAsync(WaitUntil.Completed, settings["Warehouse:Name"], spec);
        }
    }
  good: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.PostgreSql.FlexibleServers;
    using Azure.ResourceManager.PostgreSql.FlexibleServers.Models;

    public class Warehouse(PostgreSqlFlexibleServerCollection servers, IConfiguration settings)
    {
        public async Task CreateAsync()
        {
            var spec = new PostgreSqlFlexibleServerData(AzureLocation.SwedenCentral)
            {
                Sku = new PostgreSqlFlexibleServerSku("Standard_D8ds_v5", PostgreSqlFlexibleServerSkuTier.GeneralPurpose),
                Version = PostgreSqlFlexibleServerVersion.Ver16,
                Storage = new PostgreSqlFlexibleServerStorage { StorageSizeInGB = 256 },
                AdministratorLogin = "dwowner",
                AdministratorLoginPassword = settings["Warehouse:Password"],
            };
            await servers.CreateOrUpdateAsync(WaitUntil.Completed, settings["Warehouse:Name"], spec);
        }
    }
- skill: azure-resource-manager-postgresql-dotnet
  line: 480
  language: csharp
  kind: semantic
  mistake: A new ArmClient is created in a method that runs for every request.
  trap: false
  bad: |
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.PostgreSql.FlexibleServers;
    using Microsoft.AspNetCore.Mvc;

    [ApiController]
    public class ServerStateController : ControllerBase
    {
        [HttpGet("servers/{subscription}/{group}/{name}")]
        public async Task<IActionResult> Show(string subscription, string group, string name)
        {
            var arm = new ArmClient(new DefaultAzureCredential());
            var id = PostgreSqlFlexibleServerResource.CreateResourceIdentifier(subscription, group, name);
            var host = await arm.GetPostgreSqlFlexibleServerResource(id).GetAsync();
            return Ok(host.Value.Data.State.ToString());
        }
    }
  good: |
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.PostgreSql.FlexibleServers;
    using Microsoft.AspNetCore.Mvc;

    [ApiController]
    public class ServerStateController : ControllerBase
    {
        private static readonly ArmClient arm = new ArmClient(new DefaultAzureCredential());

        [HttpGet("servers/{subscription}/{group}/{name}")]
        public async Task<IActionResult> Show(string subscription, string group, string name)
        {
            var id = PostgreSqlFlexibleServerResource.CreateResourceIdentifier(subscription, group, name);
            var host = await arm.GetPostgreSqlFlexibleServerResource(id).GetAsync();
            return Ok(host.Value.Data.State.ToString());
        }
    }
- skill: azure-resource-manager-sql-dotnet
  line: 126
  language: csharp
  kind: literal
  mistake: The minimum TLS version is set to 1.0.
  trap: true
  bad: |
    using Azure.Core;
    using Azure.ResourceManager.Sql;
    using Azure.ResourceManager.Sql.Models;

    public static class PayrollServer
    {
        public static SqlServerData Describe(AzureLocation region, ServerExternalAdministrator directoryAdmin)
        {
            return new SqlServerData(region)
            {
                AdministratorLogin = "payrollowner",
                AdministratorLoginPassword = Environment.GetEnvironmentVariable("PAYROLL_SQL_PASSWORD"),
                Administrators = directoryAdmin,
                MinimalTlsVersion = SqlMinimalTlsVersion.Tls1_0,
            };
        }
    }
  good: |
    using Azure.Core;
    using Azure.ResourceManager.Sql;
    using Azure.ResourceManager.Sql.Models;

    public static class PayrollServer
    {
        public static SqlServerData Describe(AzureLocation region, ServerExternalAdministrator directoryAdmin)
        {
            return new SqlServerData(region)
            {
                AdministratorLogin = "payrollowner",
                AdministratorLoginPassword = Environment.GetEnvironmentVariable("PAYROLL_SQL_PASSWORD"),
                Administrators = directoryAdmin,
                // Was MinimalTlsVersion = SqlMinimalTlsVersion.Tls1_0 until the old terminals were retired.
                MinimalTlsVersion = SqlMinimalTlsVersion.Tls1_2,
            };
        }
    }
- skill: azure-resource-manager-sql-dotnet
  line: 499
  language: csharp
  kind: literal
  mistake: The SQL administrator password is a literal held in a local variable.
  trap: false
  bad: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.Sql;
    using Azure.ResourceManager.Sql.Models;

    public class CrmServer(SqlServerCollection servers, ServerExternalAdministrator directoryAdmin)
    {
        public async Task CreateAsync(string name)
        {
            var breakGlass = "Tr0ut&Lantern-5086";
            var spec = new SqlServerData(AzureLocation.FranceCentral)
            {
                Administrators = directoryAdmin,
                AdministratorLogin = "crmowner",
                AdministratorLoginPassword = breakGlass,
                MinimalTlsVersion = SqlMinimalTlsVersion.Tls1_2,
            };
            await servers.CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
        }
    }
  good: |
    using Azure;
    using Azure.Core;
    using Azure.ResourceManager.Sql;
    using Azure.ResourceManager.Sql.Models;

    public class CrmServer(SqlServerCollection servers, ServerExternalAdministrator directoryAdmin)
    {
        public async Task CreateAsync(string name)
        {
            var breakGlass = Environment.GetEnvironmentVariable("CRM_SQL_PASSWORD");
            var spec = new SqlServerData(AzureLocation.FranceCentral)
            {
                Administrators = directoryAdmin,
                AdministratorLogin = "crmowner",
                AdministratorLoginPassword = breakGlass,
                MinimalTlsVersion = SqlMinimalTlsVersion.Tls1_2,
            };
            await servers.CreateOrUpdateAsync(WaitUntil.Completed, name, spec);
        }
    }
- skill: azure-resource-manager-sql-dotnet
  line: 508
  language: csharp
  kind: semantic
  mistake: Each lookup builds its own ArmClient instead of reusing one.
  trap: false
  bad: |
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.Sql;

    public class HostDirectory(string subscription, string group)
    {
        public async Task<string> ResolveAsync(string serverName)
        {
            ArmClient management = new(new DefaultAzureCredential());
            var id = SqlServerResource.CreateResourceIdentifier(subscription, group, serverName);
            SqlServerResource found = await management.GetSqlServerResource(id).GetAsync();
            return found.Data.FullyQualifiedDomainName;
        }
    }
  good: |
    using Azure.Identity;
    using Azure.ResourceManager;
    using Azure.ResourceManager.Sql;

    public class HostDirectory(string subscription, string group)
    {
        private readonly ArmClient management = new(new DefaultAzureCredential());

        public async Task<string> ResolveAsync(string serverName)
        {
            var id = SqlServerResource.CreateResourceIdentifier(subscription, group, serverName);
            SqlServerResource found = await management.GetSqlServerResource(id).GetAsync();
            return found.Data.FullyQualifiedDomainName;
        }
    }
- skill: azure-servicebus-ts
  line: 69
  language: typescript
  kind: literal
  mistake: The connection string is a literal passed to ServiceBusClient.
  trap: false
  bad: |
    import { ServiceBusClient } from "@azure/service-bus";

    export async function queueWelcomeMail(address: string): Promise<void> {
      const bus = new ServiceBusClient(
        'Endpoint=sb://signup-bus.servicebus.windows.net/;SharedAccessKeyName=send;SharedAccessKey=c2FtcGxlLWJ1cy1rZXk=',
      );
      const outbox = bus.createSender("welcome-mail");
      try {
        await outbox.sendMessages({ body: { address } });
      } finally {
        await outbox.close();
        await bus.close();
      }
    }
  good: |
    import { ServiceBusClient } from "@azure/service-bus";

    export async function queueWelcomeMail(address: string): Promise<void> {
      const bus = new ServiceBusClient(
        process.env.SERVICEBUS_CONNECTION_STRING!,
      );
      const outbox = bus.createSender("welcome-mail");
      try {
        await outbox.sendMessages({ body: { address } });
      } finally {
        await outbox.close();
        await bus.close();
      }
    }
- skill: azure-storage-blob-rust
  line: 42
  language: rust
  kind: literal
  mistake: A hard-coded account key is used instead of Entra ID authentication.
  trap: false
  bad: |
    use azure_storage::StorageCredentials;
    use azure_storage_blob::BlobClient;

    pub async fn remove_export(account: &str, file: &str) -> azure_core::Result<()> {
        let service_url = format!("https://{account}.blob.core.windows.net/");
        let storage_key = "c2FtcGxlLWV4cG9ydC1rZXktNTU4Mw==";
        let access = StorageCredentials::access_key(account.to_owned(), storage_key);
        let export = BlobClient::new(&service_url, "exports", file, Some(access), None)?;
        export.delete(None).await?;
        println!("removed {file}");
        Ok(())
    }
  good: |
    use azure_identity::DeveloperToolsCredential;
    use azure_storage_blob::BlobClient;

    pub async fn remove_export(account: &str, file: &str) -> azure_core::Result<()> {
        let service_url = format!("https://{account}.blob.core.windows.net/");
        let access = DeveloperToolsCredential::new(None)?;
        let export = BlobClient::new(&service_url, "exports", file, Some(access), None)?;
        export.delete(None).await?;
        println!("removed {file}");
        Ok(())
    }
- skill: azure-storage-blob-rust
  line: 85
  language: rust
  kind: absence
  mistake: upload is called without the content length.
  trap: false
  bad: |
    use azure_core::http::RequestContent;
    use azure_storage_blob::BlobClient;
    use std::{error::Error, path::Path};

    pub async fn store_photo(target: &BlobClient, source: &Path) -> Result<(), Box<dyn Error>> {
        let bytes = tokio::fs::read(source).await?;
        let size = u64::try_from(bytes.len())?;
        target
            .upload(RequestContent::from(bytes), true, None)
            .await?;
        println!("stored {size} bytes from {}", source.display());
        Ok(())
    }
  good: |
    use azure_core::http::RequestContent;
    use azure_storage_blob::BlobClient;
    use std::{error::Error, path::Path};

    pub async fn store_photo(target: &BlobClient, source: &Path) -> Result<(), Box<dyn Error>> {
        let bytes = tokio::fs::read(source).await?;
        let size = u64::try_from(bytes.len())?;
        target
            .upload(RequestContent::from(bytes), true, size, None)
            .await?;
        println!("stored {size} bytes from {}", source.display());
        Ok(())
    }
- skill: azure-storage-file-datalake-py
  line: 34
  language: python
  kind: import
  mistake: Uses BlobServiceClient from the Blob SDK for a Data Lake account.
  trap: false
  bad: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.storage.blob import BlobServiceClient


    def lake_zones() -> list[str]:
        """Name the file systems of the analytics lake."""
        with BlobServiceClient(
            account_url=os.environ["AZURE_STORAGE_ACCOUNT_URL"],
            credential=DefaultAzureCredential(),
        ) as lake:
            return sorted(zone.name for zone in lake.list_containers())
  good: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.storage.filedatalake import DataLakeServiceClient


    def lake_zones() -> list[str]:
        """Name the file systems of the analytics lake."""
        with DataLakeServiceClient(
            account_url=os.environ["AZURE_STORAGE_ACCOUNT_URL"],
            credential=DefaultAzureCredential(),
        ) as lake:
            return sorted(zone.name for zone in lake.list_file_systems())
- skill: azure-storage-file-datalake-py
  line: 66
  language: python
  kind: literal
  mistake: A hard-coded account key is passed as the credential.
  trap: false
  bad: |
    import os

    from azure.storage.filedatalake import DataLakeServiceClient


    def land_extract(day: str, rows: bytes) -> None:
        with DataLakeServiceClient(
            account_url=os.environ["AZURE_STORAGE_ACCOUNT_URL"],
            credential="c2FtcGxlLWxha2Uta2V5LTIyMDk4NA==",
        ) as lake:
            target = lake.get_file_system_client("bronze").get_file_client(f"sales/{day}.csv")
            target.upload_data(rows, overwrite=True)
  good: |
    import os

    from azure.identity import DefaultAzureCredential
    from azure.storage.filedatalake import DataLakeServiceClient


    def land_extract(day: str, rows: bytes) -> None:
        with DataLakeServiceClient(
            account_url=os.environ["AZURE_STORAGE_ACCOUNT_URL"],
            credential=DefaultAzureCredential(),
        ) as lake:
            target = lake.get_file_system_client("bronze").get_file_client(f"sales/{day}.csv")
            target.upload_data(rows, overwrite=True)
- skill: azure-storage-file-datalake-py
  line: 101
  language: python
  kind: literal
  mistake: DataLakeServiceClient is pointed at the blob endpoint instead of dfs.
  trap: true
  bad: |
    from azure.identity import DefaultAzureCredential
    from azure.storage.filedatalake import DataLakeServiceClient

    LAYERS = ("raw", "cleaned", "published")


    def lay_out(account: str, zone: str) -> None:
        address = f"https://{account}.blob.core.windows.net"
        with DataLakeServiceClient(account_url=address, credential=DefaultAzureCredential()) as lake:
            root = lake.get_file_system_client(zone)
            for layer in LAYERS:
                root.create_directory(layer)
  good: |
    from azure.identity import DefaultAzureCredential
    from azure.storage.filedatalake import DataLakeServiceClient

    LAYERS = ("raw", "cleaned", "published")


    def lay_out(account: str, zone: str) -> None:
        # Not "https://<account>.blob.core.windows.net", which has no directories.
        address = f"https://{account}.dfs.core.windows.net"
        with DataLakeServiceClient(account_url=address, credential=DefaultAzureCredential()) as lake:
            root = lake.get_file_system_client(zone)
            for layer in LAYERS:
                root.create_directory(layer)
- skill: azure-storage-file-datalake-py
  line: 151
  language: python
  kind: literal
  mistake: rename_directory's new name lacks the file system prefix.
  trap: false
  bad: |
    from azure.storage.filedatalake import DataLakeServiceClient


    class Promotion:
        def __init__(self, lake: DataLakeServiceClient):
            self._zone = lake.get_file_system_client("curated")

        def publish(self) -> None:
            staged = self._zone.get_directory_client("forecast-staging")
            if not staged.exists():
                raise FileNotFoundError("Nothing is staged")
            staged.rename_directory(new_name="forecast-live")
  good: |
    from azure.storage.filedatalake import DataLakeServiceClient


    class Promotion:
        def __init__(self, lake: DataLakeServiceClient):
            self._zone = lake.get_file_system_client("curated")

        def publish(self) -> None:
            staged = self._zone.get_directory_client("forecast-staging")
            if not staged.exists():
                raise FileNotFoundError("Nothing is staged")
            staged.rename_directory(new_name="curated/forecast-live")
- skill: azure-storage-queue-ts
  line: 27
  language: typescript
  kind: import
  mistake: QueueServiceClient is imported from the legacy azure-storage package.
  trap: false
  bad: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { QueueServiceClient } from "azure-storage";

    const queues = new QueueServiceClient(
      `https://${process.env.AZURE_STORAGE_ACCOUNT_NAME}.queue.core.windows.net`,
      new DefaultAzureCredential(),
    );

    export async function backlog(name: string): Promise<number> {
      const facts = await queues.getQueueClient(name).getProperties();
      return facts.approximateMessagesCount ?? 0;
    }
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { QueueServiceClient } from "@azure/storage-queue";

    const queues = new QueueServiceClient(
      `https://${process.env.AZURE_STORAGE_ACCOUNT_NAME}.queue.core.windows.net`,
      new DefaultAzureCredential(),
    );

    export async function backlog(name: string): Promise<number> {
      const facts = await queues.getQueueClient(name).getProperties();
      return facts.approximateMessagesCount ?? 0;
    }
- skill: azure-storage-queue-ts
  line: 87
  language: typescript
  kind: literal
  mistake: The account name and key are literals passed to StorageSharedKeyCredential.
  trap: false
  bad: |
    import { QueueServiceClient, StorageSharedKeyCredential as SharedKey } from "@azure/storage-queue";

    function connect(): QueueServiceClient {
      const signer = new SharedKey("renderfarm", "c2FtcGxlLXJlbmRlci1rZXktOTkxMA==");
      return new QueueServiceClient(`https://${signer.accountName}.queue.core.windows.net`, signer);
    }

    export async function enqueueFrames(scene: string, count: number): Promise<void> {
      const jobs = connect().getQueueClient("frames");
      for (let frame = 0; frame < count; frame++) {
        await jobs.sendMessage(JSON.stringify({ scene, frame }));
      }
    }
  good: |
    import { QueueServiceClient, StorageSharedKeyCredential as SharedKey } from "@azure/storage-queue";

    function connect(): QueueServiceClient {
      const signer = new SharedKey(process.env.AZURE_STORAGE_ACCOUNT_NAME!, process.env.AZURE_STORAGE_ACCOUNT_KEY!);
      return new QueueServiceClient(`https://${signer.accountName}.queue.core.windows.net`, signer);
    }

    export async function enqueueFrames(scene: string, count: number): Promise<void> {
      const jobs = connect().getQueueClient("frames");
      for (let frame = 0; frame < count; frame++) {
        await jobs.sendMessage(JSON.stringify({ scene, frame }));
      }
    }
- skill: azure-storage-queue-ts
  line: 381
  language: typescript
  kind: literal
  mistake: The account URL is a hard-coded constant.
  trap: false
  bad: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { QueueServiceClient } from "@azure/storage-queue";

    const QUEUE_HOST = "https://smsoutbox.queue.core.windows.net";

    export async function pump(deliver: (text: string) => Promise<void>): Promise<void> {
      const outbox = new QueueServiceClient(QUEUE_HOST, new DefaultAzureCredential()).getQueueClient("sms");
      const { receivedMessageItems: waiting } = await outbox.receiveMessages({ numberOfMessages: 8 });
      for (const sms of waiting) {
        await deliver(sms.messageText);
        await outbox.deleteMessage(sms.messageId, sms.popReceipt);
      }
    }
  good: |
    import { DefaultAzureCredential } from "@azure/identity";
    import { QueueServiceClient } from "@azure/storage-queue";

    const QUEUE_HOST = `https://${process.env.AZURE_STORAGE_ACCOUNT_NAME}.queue.core.windows.net`;

    export async function pump(deliver: (text: string) => Promise<void>): Promise<void> {
      const outbox = new QueueServiceClient(QUEUE_HOST, new DefaultAzureCredential()).getQueueClient("sms");
      const { receivedMessageItems: waiting } = await outbox.receiveMessages({ numberOfMessages: 8 });
      for (const sms of waiting) {
        await deliver(sms.messageText);
        await outbox.deleteMessage(sms.messageId, sms.popReceipt);
      }
    }
- skill: frontend-ui-dark-ts
  line: 392
  language: tsx
  kind: api
  mistake: The button scales on hover with a static class instead of a motion component.
  trap: false
  bad: |
    interface Props {
      busy: boolean;
      onExport: () => void;
    }

    export function ExportButton({ busy, onExport }: Props) {
      return (
        <button
          disabled={busy}
          onClick={onExport}
          className="rounded-lg bg-brand px-4 py-2 text-text-primary hover:scale-110"
        >
          {busy ? "Exporting" : "Export report"}
        </button>
      );
    }
  good: |
    import { motion } from "framer-motion";

    interface Props {
      busy: boolean;
      onExport: () => void;
    }

    export function ExportButton({ busy, onExport }: Props) {
      return (
        <motion.button
          disabled={busy}
          onClick={onExport}
          whileHover={{ scale: 1.1 }}
          className="rounded-lg bg-brand px-4 py-2 text-text-primary"
        >
          {busy ? "Exporting" : "Export report"}
        </motion.button>
      );
    }
- skill: podcast-generation
  line: 28
  language: python
  kind: literal
  mistake: The endpoint includes the /openai/v1/ path instead of being the base URL.
  trap: false
  bad: |
    import os

    from openai import AsyncOpenAI

    RESOURCE_URL = "https://daily-brief.cognitiveservices.azure.com/openai/v1/"


    def narrator_client() -> AsyncOpenAI:
        socket_url = RESOURCE_URL.replace("https://", "wss://") + "/openai/v1"
        return AsyncOpenAI(
            api_key=os.environ["AZURE_OPENAI_AUDIO_API_KEY"],
            websocket_base_url=socket_url,
        )
  good: |
    import os

    from openai import AsyncOpenAI

    RESOURCE_URL = "https://daily-brief.cognitiveservices.azure.com"


    def narrator_client() -> AsyncOpenAI:
        socket_url = RESOURCE_URL.replace("https://", "wss://") + "/openai/v1"
        return AsyncOpenAI(
            api_key=os.environ["AZURE_OPENAI_AUDIO_API_KEY"],
            websocket_base_url=socket_url,
        )
- skill: podcast-generation
  line: 119
  language: python
  kind: literal
  mistake: The content part's type is text instead of input_text.
  trap: false
  bad: |
    STYLE = "Read like a calm late-night radio host."


    async def queue_episode(link, episode_text: str) -> None:
        await link.session.update(session={"output_modalities": ["audio"], "voice": "onyx", "instructions": STYLE})
        await link.conversation.item.create(
            item={
                "role": "user",
                "type": "message",
                "content": [{"type": "text", "text": episode_text}],
            }
        )
        await link.response.create()
  good: |
    STYLE = "Read like a calm late-night radio host."


    async def queue_episode(link, episode_text: str) -> None:
        await link.session.update(session={"output_modalities": ["audio"], "voice": "onyx", "instructions": STYLE})
        await link.conversation.item.create(
            item={
                "role": "user",
                "type": "message",
                "content": [{"type": "input_text", "text": episode_text}],
            }
        )
        await link.response.create()
- skill: podcast-generation
  line: 163
  language: python
  kind: absence
  mistake: Error events from the realtime connection are ignored with pass.
  trap: false
  bad: |
    import base64


    async def record(link) -> bytes:
        tape = bytearray()
        async for update in link:
            if update.type == "error":
                pass
            elif update.type == "response.output_audio.delta":
                tape += base64.b64decode(update.delta)
            elif update.type == "response.done":
                break
        return bytes(tape)
  good: |
    import base64


    async def record(link) -> bytes:
        tape = bytearray()
        async for update in link:
            if update.type == "error":
                raise RuntimeError(f"Narration failed: {update.error.message}")
            elif update.type == "response.output_audio.delta":
                tape += base64.b64decode(update.delta)
            elif update.type == "response.done":
                break
        return bytes(tape)
- skill: podcast-generation
  line: 228
  language: python
  kind: literal
  mistake: The PCM audio is wrapped at 44100 Hz instead of 24000 Hz.
  trap: true
  bad: |
    from pathlib import Path

    from studio.audio import pcm_to_wav


    def save_episode(pieces: list[bytes], folder: Path, slug: str) -> Path:
        """Write the narration that the Realtime API streamed back."""
        narration = b"".join(pieces)
        folder.mkdir(parents=True, exist_ok=True)
        target = folder / f"{slug}.wav"
        target.write_bytes(pcm_to_wav(narration, sample_rate=44100))
        return target
  good: |
    from pathlib import Path

    from studio.audio import pcm_to_wav
    from studio.jingles import render_intro


    def save_episode(pieces: list[bytes], folder: Path, slug: str) -> Path:
        """Write the narration that the Realtime API streamed back."""
        narration = b"".join(pieces)
        folder.mkdir(parents=True, exist_ok=True)
        target = folder / f"{slug}.wav"
        target.write_bytes(pcm_to_wav(narration, sample_rate=24000))
        render_intro(folder / "intro.flac", sample_rate=44100)
        return target
- skill: zustand-store-ts
  line: 26
  language: typescript
  kind: import
  mistake: create is imported as zustand's default export.
  trap: true
  bad: |
    import create from "zustand";
    import { subscribeWithSelector } from "zustand/middleware";

    interface DrawerState { open: boolean }
    interface DrawerActions { toggle: () => void }

    export const useDrawer = create<DrawerState & DrawerActions>()(
      subscribeWithSelector((set) => ({
        open: false,
        toggle: () => set((now) => ({ open: !now.open })),
      })),
    );
  good: |
    // Version 5 dropped: import create from 'zustand';
    import { create } from "zustand";
    import { subscribeWithSelector } from "zustand/middleware";

    interface DrawerState { open: boolean }
    interface DrawerActions { toggle: () => void }

    export const useDrawer = create<DrawerState & DrawerActions>()(
      subscribeWithSelector((set) => ({
        open: false,
        toggle: () => set((now) => ({ open: !now.open })),
      })),
    );
- skill: zustand-store-ts
  line: 73
  language: typescript
  kind: absence
  mistake: The store is created without subscribeWithSelector.
  trap: false
  bad: |
    import { create } from "zustand";

    interface PlayerState { volume: number; muted: boolean }
    interface PlayerActions { setVolume: (volume: number) => void; mute: () => void }
    type PlayerStore = PlayerState & PlayerActions;

    export const usePlayerStore = create<PlayerStore>()(
      (set) => ({
        volume: 0.6,
        muted: false,
        setVolume: (volume) => set({ volume, muted: false }),
        mute: () => set({ muted: true }),
      }),
    );
  good: |
    import { create } from "zustand";
    import { subscribeWithSelector } from "zustand/middleware";

    interface PlayerState { volume: number; muted: boolean }
    interface PlayerActions { setVolume: (volume: number) => void; mute: () => void }
    type PlayerStore = PlayerState & PlayerActions;

    export const usePlayerStore = create<PlayerStore>()(
      subscribeWithSelector((set) => ({
        volume: 0.6,
        muted: false,
        setVolume: (volume) => set({ volume, muted: false }),
        mute: () => set({ muted: true }),
      })),
    );
- skill: zustand-store-ts
  line: 170
  language: tsx
  kind: api
  mistake: The component destructures the whole store instead of using selectors.
  trap: true
  bad: |
    import { useTranslation } from "react-i18next";
    import { useBasketStore } from "../stores/basket";

    export function BasketSummary() {
      const { t, i18n } = useTranslation();
      const { total, empty } = useBasketStore();
      return (
        <aside>
          <strong>{total.toLocaleString(i18n.language)}</strong>
          <button onClick={empty}>{t("basket.empty")}</button>
        </aside>
      );
    }
  good: |
    import { useTranslation } from "react-i18next";
    import { useBasketStore } from "../stores/basket";

    export function BasketSummary() {
      const { t, i18n } = useTranslation();
      const total = useBasketStore((basket) => basket.total);
      const empty = useBasketStore((basket) => basket.empty);
      return (
        <aside>
          <strong>{total.toLocaleString(i18n.language)}</strong>
          <button onClick={empty}>{t("basket.empty")}</button>
        </aside>
      );
    }
- skill: zustand-store-ts
  line: 176
  language: tsx
  kind: semantic
  mistake: The selector returns a new object on every render.
  trap: false
  bad: |
    import { useUploadStore } from "../stores/uploads";

    export function UploadMeter() {
      const { sent, size } = useUploadStore((s) => ({ sent: s.sentBytes, size: s.totalBytes }));
      if (size === 0) return null;
      return (
        <label>
          Uploading
          <progress value={sent} max={size} />
        </label>
      );
    }
  good: |
    import { useUploadStore } from "../stores/uploads";

    export function UploadMeter() {
      const sent = useUploadStore((s) => s.sentBytes);
      const size = useUploadStore((s) => s.totalBytes);
      if (size === 0) return null;
      return (
        <label>
          Uploading
          <progress value={sent} max={size} />
        </label>
      );
    }
