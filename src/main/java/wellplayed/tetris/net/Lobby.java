package wellplayed.tetris.net;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.settings.PlayerName;
import wellplayed.tetris.friend.Terms;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** The time between hosting or joining and the match: the guest gives their name, and the host answers with the terms. */
public final class Lobby {
    /** How long a dropped connection may take to come back. */
    public static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Link link;
    private final Code code;
    private final List<Address> addresses;
    private final Optional<Host> host;
    private final Optional<Terms> offered;
    private Optional<NetMatch> match = Optional.empty();

    private Lobby(Link link, Code code, List<Address> addresses, Optional<Host> host, Optional<Terms> offered) {
        this.link = link;
        this.code = code;
        this.addresses = addresses;
        this.host = host;
        this.offered = offered;
    }

    /**
     * Starts listening for a friend, whose name will replace the one in the terms. Port 0 stands for any free port.
     *
     * @throws IOException with a message for the player, if the address cannot be listened on
     */
    public static Lobby host(Address at, Code code, Terms terms, Duration patience) throws IOException {
        Link link = new Link(patience);
        Host host = new Host(at, code, link);
        return new Lobby(link, code, host.addresses(), Optional.of(host), Optional.of(terms));
    }

    /** Starts connecting to a host, in the background. */
    public static Lobby join(Address at, Code code, String name, Duration patience) {
        Link link = new Link(patience);
        link.send(new Message.Name(PlayerName.clean(name)));
        Guest.connect(at, code, link);
        return new Lobby(link, code, List.of(at), Optional.empty(), Optional.empty());
    }

    public boolean isHost() {
        return host.isPresent();
    }

    public Code code() {
        return code;
    }

    /** Returns where the host is: each address that a friend can use, or the one that is being joined. */
    public List<Address> addresses() {
        return addresses;
    }

    /** Returns the match, if {@link #poll} has found it. */
    public Optional<NetMatch> match() {
        return match;
    }

    /**
     * Returns the match once both sides are there, and never waits. {@code keep} will get each of its rounds.
     *
     * @throws IOException with a message for the player, if there will be no match
     */
    public Optional<NetMatch> poll(Consumer<Attempt> keep) throws IOException {
        Optional<String> failure;
        try {
            match = match.or(() -> link.poll().map(first -> new NetMatch(agree(first), link, host, keep)));
            failure = match.isPresent() ? Optional.empty() : link.failure();
        } catch (IllegalArgumentException e) {
            failure = Optional.of(Text.get("error.net.foul", e.getMessage()));
        }
        if (failure.isPresent()) {
            cancel();
            throw new IOException(failure.get());
        }
        return match;
    }

    private Terms agree(Message first) {
        if (offered.isPresent() && first instanceof Message.Name name) {
            Terms terms = offered.get().with(withGuest(offered.get().friends(), PlayerName.clean(name.name())));
            link.send(new Message.Offer(
                    terms.rules().id(),
                    terms.level(),
                    terms.seed(),
                    terms.friends().swapped()));
            return terms;
        } else if (offered.isEmpty() && first instanceof Message.Offer offer) {
            RuleSet rules = RuleSet.ofId(offer.rules()).orElseThrow(() -> Errors.invalid("error.net.rules"));
            return new Terms(rules, offer.level(), offer.seed(), offer.friends());
        }
        throw Errors.invalid("error.net.unexpected");
    }

    /** Two people who have never set a name would both be "Player", and could not be told apart. */
    private static Friends withGuest(Friends terms, String name) {
        String guest = name.equalsIgnoreCase(terms.player()) ? Text.get("network.namesake", name) : name;
        return new Friends(terms.player(), guest, terms.firstTo(), terms.playerShare(), terms.friendShare());
    }

    /** Stops listening or connecting, and ends the match if there is one. */
    public void cancel() {
        match.ifPresentOrElse(NetMatch::quit, () -> link.send(new Message.Bye(false)));
        link.close();
        host.ifPresent(listener -> listener.setListening(false));
    }
}
