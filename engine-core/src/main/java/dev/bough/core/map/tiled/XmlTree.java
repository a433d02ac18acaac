package dev.bough.core.map.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bough.core.asset.AssetException;
import dev.bough.core.map.Place;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.MissingResourceException;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Parses XML to elements. It reads no DTD, so it fetches nothing and knows only XML's five
 * entities.
 */
final class XmlTree {
  private final Reading reading;
  private final Source source;
  private final Deque<Element> open = new ArrayDeque<>();

  XmlTree(Reading reading, Source source) {
    this.reading = reading;
    this.source = source;
  }

  Element parse() throws IOException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    // Java 24 lowered these. Element limits the depth, and with no DTD only &amp; and its like
    // count.
    factory.setProperty("jdk.xml.maxElementDepth", 0);
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    try {
      return readAll(factory.createXMLStreamReader(characters()));
    } catch (XMLStreamException e) {
      Place place =
          e.getLocation() == null
              ? source.place()
              : source.reached(e.getLocation().getLineNumber());
      if (e.getNestedException() instanceof CharacterCodingException) {
        throw notUtf8(place);
      }
      throw damaged(place, String.valueOf(e.getMessage()).replaceFirst("(?s).*?Message: ", ""));
    } catch (CharacterCodingException e) {
      throw notUtf8(source.place());
    } catch (MissingResourceException e) {
      // The JDK's parser has no text for its own error about a wrong character in a DOCTYPE.
      throw damaged(source.place(), "Its DOCTYPE has a character that is not allowed.");
    }
  }

  // Given bytes, the JDK's parser prints to System.err when they are not in the encoding.
  private Reader characters() throws IOException {
    PushbackReader reader = new PushbackReader(new InputStreamReader(source, UTF_8.newDecoder()));
    int first = reader.read();
    if (first != 0xFEFF) {
      reader.unread(first);
    }
    return reader;
  }

  private Element readAll(XMLStreamReader xml) throws XMLStreamException {
    Element root = null;
    // An element of a list of cells, which is kept as one more value of that list.
    int skipped = 0;
    while (xml.hasNext()) {
      int event = xml.next();
      source.progress();
      Element parent = open.peek();
      if (event == XMLStreamConstants.START_ELEMENT) {
        if (parent != null && isBulk(parent) && xml.getLocalName().equals("tile") && skipped == 0) {
          String gid = Objects.requireNonNullElse(xml.getAttributeValue(null, "gid"), "0");
          parent.payload().appendValue(gid.toCharArray(), 0, gid.length());
          skipped++;
        } else {
          open.push(start(xml, parent));
          root = open.getLast();
        }
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        if (skipped > 0) {
          skipped--;
        } else {
          open.pop();
        }
      } else if (parent != null
          && (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)) {
        if (isBulk(parent)) {
          parent.payload().append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
        } else if (parent.name.equals("property")
            || parent.name.equals("item")
            || parent.name.equals("text")) {
          parent.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
        } else {
          source.reached(xml.getLocation().getLineNumber());
        }
      }
    }
    return Objects.requireNonNull(root, "A well-formed document has a root.");
  }

  private Element start(XMLStreamReader xml, @Nullable Element parent) {
    Place place = source.reached(xml.getLocation().getLineNumber());
    Element element =
        parent == null
            ? new Element(xml.getLocalName(), place, reading, 0)
            : parent.add(xml.getLocalName(), place);
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      element.set(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
    return element;
  }

  private static boolean isBulk(Element element) {
    return element.name.equals("data") || element.name.equals("chunk");
  }

  private static AssetException damaged(Place place, String reason) {
    return place.error("the XML is damaged or cut short. " + Element.brief(reason, 200));
  }

  private static AssetException notUtf8(Place place) {
    return place.error("the file is not in UTF-8, as Tiled writes it. Save it as UTF-8.");
  }
}
