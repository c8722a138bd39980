import pytest

from doublesix.server.address import Address, checked_host, checked_public_url, client_of


def test_a_public_address_is_read_as_a_browser_writes_it():
    assert checked_public_url(" HTTPS://Dominoes.Example:443/ ") == "https://dominoes.example"
    assert checked_public_url("http://[::1]:8080") == "http://[::1]:8080"


def test_numbers_and_localhost_are_always_our_names():
    address = Address.of("127.0.0.1", 1)
    assert all(map(address.accepts_host, ["LOCALHOST:1", "[::1]:1", "192.168.1.7:1"]))


def test_one_ipv6_network_counts_as_one_client():
    assert client_of("2001:db8::1") == client_of("2001:db8::2") != client_of("2001:db8:1::1")
    assert client_of("::ffff:192.0.2.1") == "192.0.2.1"


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("straße.example", "xn--strae-oqa.example"),
        ("Bücher.example", "xn--bcher-kva.example"),
        ("βόλος.example", "xn--nxasmm1c.example"),
        ("☃.example", "xn--n3h.example"),
        ("my_table.example", "my_table.example"),
        ("[0:0::1]", "[::1]"),
    ],
)
def test_a_name_is_the_one_that_a_browser_asks_for(typed, written):
    assert checked_public_url(f"https://{typed}") == f"https://{written}"
    assert checked_host(typed) == written.strip("[]")


def test_a_public_name_that_ends_in_a_dot_is_ours():
    address = Address.of("127.0.0.1", 1, checked_public_url("https://dominoes.example."))
    assert address.accepts_host("dominoes.example.")
